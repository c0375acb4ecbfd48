import pytest

from mazeblocks.engine.devices.events import places_of_buttons

A, B, C = (10, 10), (200, 50), (300, 300)


@pytest.mark.parametrize(
    ("trail", "buttons", "places"),
    [
        pytest.param([B, B, B], 2, [B, B], id="a click"),
        pytest.param([B, B, B, C, C, C], 4, [B, B, C, C], id="two clicks in one frame"),
        pytest.param([A, B, C, C], 2, [A, C], id="a whole drag in one frame"),
        pytest.param([B, B, B, C], 2, [B, B], id="a click, then the pointer moves on"),
        pytest.param([A, A, B, B, B], 2, [B, B], id="a key, then a click elsewhere"),
        pytest.param([B], 1, [B], id="a touch, with no motion before it"),
        pytest.param([B, B], 0, [], id="no buttons"),
    ],
)
def test_each_button_event_gets_its_own_place(trail, buttons, places):
    assert places_of_buttons(trail, A, buttons, trail[-1]) == places
