import pytest

from mazeblocks import CannotGenerate, generate


def test_kind_and_movement_have_defaults_and_ignore_case():
    assert generate(3, 3, 2, kind="MAZE", movement="Swap") == generate(3, 3, 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "orbit"}, "Unknown kind"),
        ({"movement": "hop"}, "Unknown movement"),
        ({"width": 0}, "at least 2 cells"),
        ({"cancelled": lambda: True}, "cancelled"),
    ],
)
def test_a_request_that_is_not_met_says_why(change, cause):
    with pytest.raises(CannotGenerate, match=cause):
        generate(**{"width": 6, "height": 6, "par": 8} | change)
