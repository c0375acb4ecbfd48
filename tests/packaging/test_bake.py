"""The command that makes the content. The tests of levels, scenery and recordings judge what it makes."""

import pytest

import bake
from content.soundtrack import baking


@pytest.fixture
def baked(monkeypatch):
    """The pieces of music that would have been written."""
    names = []
    monkeypatch.setattr(baking, "bake_music", names.append)
    return names


def test_a_name_bakes_one_item_and_a_group_bakes_each_of_its_items_once(baked):
    bake.main(["music", "music/cloud"])
    assert baked == ["cloud"]
    baked.clear()
    bake.main(["music", "music/cloud", "music"])
    assert sorted(baked) == ["cloud", "forge", "halls", "lamplight"]


def test_a_list_bakes_nothing(baked, capsys):
    bake.main(["music", "--list"])
    assert {"effects/plain", "music/halls"} <= set(capsys.readouterr().out.split())
    assert baked == []


def test_an_unknown_name_is_refused_before_anything_is_baked(baked, capsys):
    with pytest.raises(SystemExit, match="2"):
        bake.main(["music", "music/cloud", "jazz"])
    assert "there is no 'jazz'; choose from effects/plain" in capsys.readouterr().err
    assert baked == []
