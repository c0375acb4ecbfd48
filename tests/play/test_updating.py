"""A pack's new version: what is told of it, and what becomes of the stars."""

import io
import json
import shutil

import pytest

from mazeblocks import load_level, load_pack, save_level, save_pack, solve
from mazeblocks.core.level import fingerprint, revised
from mazeblocks.store.packs.changes import changes_between
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.player import PlayerData
from tests.support.campaign import settle
from tests.support.commands import run
from tests.support.revising import (
    AT_PAR,
    BLOCKED,
    EBB,
    FLOW,
    SHORTCUT,
    THE_LONG_WAY,
    TIDIED,
    ebb,
    pack_file,
    play,
    stars,
)
from tests.support.screens import GameDriver


@pytest.fixture
def ship(tmp_path):
    return lambda levels, version, **more: pack_file(
        tmp_path / f"{len(list(tmp_path.iterdir()))}.mazepack", levels, version, **more
    )


def installed_version(home):
    return read_pack(home / "levels" / "Tides").world.version


@pytest.mark.parametrize(
    ("steps", "new", "before", "after", "told"),
    [
        (AT_PAR, TIDIED, 3, 3, "you keep your 3 stars"),
        (["hint", *AT_PAR], TIDIED, 2, 2, "you keep your 2 stars"),
        (AT_PAR, SHORTCUT, 3, 1, "now earn 1 star instead of 3 stars"),
        (THE_LONG_WAY, BLOCKED, 1, 0, "You lose your 1 star"),
    ],
)
def test_install_tells_the_stars_that_the_player_then_has(ship, steps, new, before, after, told):
    run("install", ship([EBB, FLOW], 1))
    play(EBB, *steps)
    assert stars(EBB) == before
    done = run("install", ship([new, FLOW], 2))
    assert done.status == 0
    assert "Changed “Ebb”" in done.out
    assert told in done.out
    assert "Flow" not in done.out
    assert stars(new) == after


def test_a_worse_win_counts_when_the_best_no_longer_wins(ship):
    old, new = ebb(". EW .", ". EW ."), ebb(". NS .", ". EW .")
    run("install", ship([old], 1))
    play(old, "1,0:S", "reset", "1,1:S", "1,0:S")
    run("install", ship([new], 2))
    assert PlayerData.open().best_solution(new) == ["1,1:S", "1,0:S"]
    assert stars(new) == 3


@pytest.mark.parametrize(("steps", "expected"), [(AT_PAR, 3), (["hint", *AT_PAR], 2)])
def test_stars_come_back_when_a_later_version_closes_the_shortcut(ship, steps, expected):
    run("install", ship([EBB], 1))
    play(EBB, *steps)
    run("install", ship([SHORTCUT], 2))
    assert stars(SHORTCUT) == 1
    run("install", ship([TIDIED], 3))
    assert stars(TIDIED) == expected


def test_a_win_from_before_scores_kept_their_moves_is_found_in_the_saved_game(ship, home):
    run("install", ship([EBB], 1))
    play(EBB, *AT_PAR)
    for file, key in (
        (home / "scores" / fingerprint(EBB) / "3-2.json", "solution"),
        (next(home.glob("games/*")), "log"),
    ):
        file.write_text(
            json.dumps({k: v for k, v in json.loads(file.read_text()).items() if k not in (key, "hinted")})
        )
    run("install", ship([TIDIED], 2))
    assert stars(TIDIED) == 3


def test_a_scrambled_win_is_not_carried(ship):
    run("install", ship([EBB], 1))
    play(EBB, *THE_LONG_WAY)
    game = GameDriver(EBB, player=PlayerData.open())
    game.screen.session.scramble(1)
    while move := game.screen.session.wait_for_hint(5):
        game.screen.session.play(move)
    assert [win.moves for win in PlayerData.open().win_record(EBB).wins] == [tuple(THE_LONG_WAY)]


@pytest.mark.parametrize(
    ("name", "edit"),
    [("first-drops", {"turns": 30}), ("gold-bar", {"pivots": ["1,1"]}), ("first-blow", {"cooling": 77})],
)
def test_other_kinds_keep_their_wins(ship, name, edit):
    old = revised(load_level(name), name="It", par=None)
    new = revised(old, **edit)
    run("install", ship([old], 1))
    play(old, *solve(old).moves)
    run("install", ship([new], 2))
    assert fingerprint(new) != fingerprint(old)
    assert stars(new) == 3


def test_a_level_is_followed_through_a_new_name_a_new_file_and_an_edit_at_once(ship):
    old = read_pack(ship([EBB, FLOW], 1))
    other = ebb("NS NS NS", "EW NS NS", name="Other")
    changes = changes_between(old, read_pack(ship([FLOW, other, revised(TIDIED, name="Neap")], 2)))
    assert [(one.old.name, one.new.name) for one in changes.changed] == [("Ebb", "Neap")]
    assert (changes.added, changes.removed, changes.reordered) == ([other], [], True)


def test_levels_that_trade_files_have_not_changed(ship):
    old, new = ship([EBB, FLOW], 1, files=["1", "2"]), ship([EBB, FLOW], 2, files=["2", "1"])
    assert not changes_between(read_pack(old), read_pack(new))


def test_a_removed_level_is_named_with_its_stars(ship):
    run("install", ship([EBB, FLOW], 1))
    play(EBB, *AT_PAR)
    assert "Removed “Ebb”\n  It takes your 3 stars with it." in run("install", ship([FLOW], 2)).out


def test_the_id_outlasts_the_name_and_tells_namesakes_apart(ship, home):
    run("install", ship([EBB], 1))
    assert run("install", ship([FLOW], 2, name="Currents")).out.startswith("Updated Currents")
    assert run("install", ship([FLOW], 1, name="Currents", lasting_id="other")).out.startswith("Installed")
    assert len(list((home / "levels").iterdir())) == 2


@pytest.mark.parametrize(
    ("typed", "flags", "left"), [("", [], 2), ("n\n", [], 2), ("y\n", [], 1), ("", ["--replace"], 1)]
)
def test_the_command_asks_before_an_older_version(ship, home, monkeypatch, typed, flags, left):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    run("install", ship([TIDIED], 2))
    done = run("install", ship([EBB], 1), *flags)
    assert (done.status, installed_version(home)) == (0 if left == 1 else 1, left)
    assert ("older than your version 2" in done.err) == (not flags)


def test_pack_says_what_changed_in_the_file_that_it_replaces(ship):
    sent, new = ship([EBB], 1), ship([SHORTCUT, FLOW], 1)
    done = run("pack", new.with_suffix(""), "-o", sent)
    assert "Its old solution still wins, for 1 star." in done.out
    assert "Added “Flow”" in done.out
    assert "give world.toml a higher version" in done.err


@pytest.fixture
def game():
    return GameDriver(player=PlayerData.open())


def test_the_game_asks_before_an_update_and_changes_nothing_until_then(ship, home, game):
    game.navigator.importer.install(ship([EBB], 1))
    play(EBB, *AT_PAR)
    game.navigator.importer.install(new := ship([SHORTCUT], 2))
    assert "You have version 1" in game.text
    assert "1 star instead of 3 stars" in game.text
    game.click("cancel")
    assert (installed_version(home), stars(SHORTCUT)) == (1, 0)
    game.navigator.importer.install(new)
    game.press("enter")
    assert (installed_version(home), stars(SHORTCUT)) == (2, 1)


@pytest.mark.parametrize("older", [1, None])
def test_enter_does_not_go_back_to_an_older_version(ship, home, game, older):
    game.navigator.importer.install(ship([TIDIED], 2))
    game.navigator.importer.install(old := ship([EBB], older))
    assert "older than your version 2" in game.text
    game.press("enter")
    assert installed_version(home) == 2
    game.navigator.importer.install(old)
    game.click("go back")
    assert installed_version(home) == older


def test_a_pack_with_no_version_updates_at_once_and_says_what_it_cost(ship, game):
    game.navigator.importer.install(ship([EBB], None))
    play(EBB, *THE_LONG_WAY)
    game.navigator.importer.install(ship([BLOCKED, FLOW], None))
    assert "Changed: Ebb. Added: Flow. You lose stars in Ebb." in game.shell.notice


@pytest.mark.parametrize("where", ["list", "board"])
def test_a_win_is_kept_when_the_file_changes_without_an_install(home, where):
    (home / "levels" / "Mine").mkdir(parents=True)
    save_level(EBB, file := home / "levels" / "Mine" / "ebb.toml")
    play(EBB, *AT_PAR, source="own:Mine/ebb.toml")
    save_level(TIDIED, file)
    game = GameDriver(file if where == "board" else "classic", player=PlayerData.open())
    if where == "list":
        game.navigator.open_map()
        game.navigator.open_library()
        settle(game)
    assert stars(TIDIED) == 3


def test_a_win_is_kept_when_the_pack_was_removed_before_its_update(ship, home):
    run("install", ship([EBB], 1))
    play(EBB, *AT_PAR, source="own:Tides/ebb.toml")
    shutil.rmtree(home / "levels" / "Tides")
    run("install", ship([TIDIED], 2))
    GameDriver(home / "levels" / "Tides" / "ebb.toml", player=PlayerData.open())
    assert stars(TIDIED) == 3


def test_a_win_follows_its_board_when_the_levels_are_renumbered(ship):
    run("install", ship([revised(EBB, name="1")], 1))
    play(EBB, *AT_PAR)
    assert "Added “1”" in run("install", ship([revised(FLOW, name="1"), revised(TIDIED, name="2")], 2)).out
    assert stars(TIDIED) == 3


def test_every_carried_win_is_tried_on_the_version_after(ship):
    first, last = ebb(". EW .", ". EW ."), ebb(". NS .", ". EW .")
    run("install", ship([first], 1))
    play(first, "1,0:S", "reset", "1,1:S", "1,0:S")
    run("install", ship([ebb(". EW .", "NS EW .")], 2))
    assert "you keep your 3 stars" in run("install", ship([last], 3)).out


def test_a_score_with_no_moves_is_not_said_to_have_wrong_ones(ship):
    run("install", ship([EBB], 1))
    PlayerData.open().record_win(EBB, 2, 3)
    assert "did not keep your winning moves" in run("install", ship([TIDIED], 2)).out


def test_a_pack_that_a_release_without_ids_installed_is_updated(ship, home):
    run("install", ship([EBB], 1))
    receipt = json.loads((file := home / "levels" / "Tides" / ".installed.json").read_text())
    del receipt["id"]
    file.write_text(json.dumps(receipt | {"name": "tides-v1", "author": ""}))
    assert run("install", ship([TIDIED], 2)).out.startswith("Updated")


def test_a_selection_under_another_name_does_not_replace_its_source(ship, tmp_path):
    run("install", whole := ship([EBB, FLOW], 1))
    (levels := load_pack(whole)).pop()
    save_pack(levels, part := tmp_path / "part.mazepack", name="Easy ones")
    assert run("install", part).out.startswith("Installed Easy ones")


def test_losses_are_added_up_and_come_first_and_stars_that_return_are_told(ship):
    run("install", first := ship([FLOW, EBB], 1))
    play(EBB, *THE_LONG_WAY)
    play(FLOW, *solve(FLOW).moves)
    assert "In all\n  You lose 4 stars.\n" in run("install", ship([BLOCKED], 2)).out
    assert "get back your 1 star" in run("install", first, "--replace").out


def test_a_designer_who_imports_their_own_export_is_told_so(ship, home, game):
    file = ship([EBB], 1)
    shutil.copytree(ship([TIDIED], 2).with_suffix(""), home / "levels" / "Tides")
    game.navigator.importer.install(file)
    assert "an export of your own “Tides”" in game.text
