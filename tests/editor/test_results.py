"""Players' results: exported from the game, read in the editor, and weighed at the next export."""

import json

import pytest

from mazeblocks import Game, load_level, save_level, solve
from mazeblocks.core.level import fingerprint, revised
from mazeblocks.play.results import results_job
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.player import PlayerData
from mazeblocks.store.results import PlayerResults
from mazeblocks.ui.screens.viewer import Viewer
from mazeblocks_editor.files.inbox import Inbox
from mazeblocks_editor.model.level_report import LevelReport
from tests.support.campaign import settle
from tests.support.commands import run
from tests.support.editing import Designing
from tests.support.folders import FIXTURES
from tests.support.revising import AT_PAR, BLOCKED, EBB, FLOW, THE_LONG_WAY, pack_file, play, stars
from tests.support.screens import GameDriver

INTENDED = revised(EBB, solution=AT_PAR)
KINDLING = load_level("kindling")


def first_dead_end(level):
    game = Game(level)
    for move in game.legal_moves():
        (after := Game(level)).play(move)
        if after.status == "playing" and after.hint() is None:
            return move
    raise AssertionError("no first move is fatal")


@pytest.fixture
def sent(tmp_path):
    return pack_file(tmp_path / "tides.mazepack", [INTENDED, KINDLING, FLOW], 1)


@pytest.fixture
def friend(tmp_path, sent, home, monkeypatch):
    """Plays in a data folder of their own, and returns their file."""
    (tmp_path / "in").mkdir()

    def results(name, *games, pack=sent, file=None):
        monkeypatch.setenv("MAZEBLOCKS_HOME", str(tmp_path / name))
        for level, steps in games:
            play(level, *steps)
        path = tmp_path / "in" / f"{file or name}.mazeresults"
        path.write_bytes(results_job(pack, report=lambda _: None, cancelled=lambda: False).as_bytes())
        monkeypatch.setenv("MAZEBLOCKS_HOME", str(home))
        return path

    return results


def at_results(sent, *files):
    designer = Designing(sent.with_suffix("") / "ebb.toml")
    designer.click("pack")
    designer.click("results")
    for file in files:
        designer.click("open")
        designer.type(f"{file}\n")
    return designer


def test_the_game_exports_attempts_and_nothing_else(sent, home, tmp_path):
    run("install", sent)
    play(load_level("classic"), "0,0:E")
    game = GameDriver(player=PlayerData.open())
    game.navigator.open_map()
    game.navigator.open_library()
    settle(game)
    game.click("results:Tides")
    assert "nothing to send" in game.shell.notice
    play(EBB, *AT_PAR, source="own:Tides/ebb.toml")
    game.click("results:Tides")
    game.shell.top.field.show(str(tmp_path / "me"))
    game.click("confirm")
    document = json.loads(text := (tmp_path / "me.mazeresults").read_text())
    assert document["results"] == {
        "pack": "Tides",
        "id": "tides-1",
        "version": 1,
        "levels": {
            fingerprint(EBB): {
                "log": "20 1,1:E\n20 1,0:S\n",
                "seconds": 4.0,
                "stars": 3,
                "wins": [{"moves": AT_PAR, "hinted": False, "timed": False, "step": 2}],
                "hints": [],
                "dead_ends": [],
            }
        },
    }
    assert document.keys() == {"format", "results", "checksum"}
    assert home.name not in text


def test_a_dead_end_is_the_move_that_left_no_win_and_not_those_after_it(friend):
    fatal = first_dead_end(KINDLING)
    (game := Game(KINDLING)).play(fatal)
    steps = [fatal, *game.legal_moves()[:1], "reset", "hint", *solve(KINDLING).moves]
    result = PlayerResults.read(friend("ana", (KINDLING, steps))).levels[fingerprint(KINDLING)]
    assert [(mark.step, mark.line) for mark in result.dead_ends] == [(1, (fatal,))]
    assert [(mark.step, mark.line) for mark in result.hints] == [(steps.index("hint") + 1, ())]
    assert (result.stars, result.seconds) == (2, 2 * len(steps))


def test_the_designer_sees_who_won_and_how(sent, friend):
    ana, ben = friend("ana", (EBB, AT_PAR)), friend("ben", (EBB, ["hint", *THE_LONG_WAY]), (FLOW, ["0,0:E"]))
    designer = at_results(sent, ana, ben)
    for part in "2 players", "2 of 2 won", "0 of 1 won", "Not played", "1 other solution · 1 took a hint":
        assert part in designer.text
    assert "ana Won in 2 moves · 0:04 ben Won in 4 moves · 0:10 · 1 hint" in designer.text
    designer.click("tab:solutions")
    assert "Intended, 2 moves ana Different, 4 moves" in designer.text
    designer.click("row:2")
    assert designer.screen.attempt.steps == THE_LONG_WAY
    assert "ben" in designer.text


def test_a_click_on_a_dead_end_opens_the_attempt_there(sent, friend):
    win, fatal = solve(KINDLING).moves, first_dead_end(KINDLING)
    ana, ben = friend("ana", (KINDLING, [win[0], "undo", fatal, "undo"])), friend("ben", (KINDLING, [fatal]))
    designer = at_results(sent, ana, ben)
    designer.click("level:2", "tab:dead ends")
    assert f"After move 1: {fatal} ana, ben" in designer.text
    designer.click("row:1")
    designer.wait(3)
    assert isinstance(designer.screen, Viewer)
    assert designer.screen.walkthrough.position == 3
    assert designer.screen.caption == "No way to win is left."


def test_a_round_shows_where_time_ran_out(tmp_path, friend):
    level = revised(load_level("first-blow"), name="Ebb", cooling=3)
    pack = pack_file(tmp_path / "round.mazepack", [level], 1)
    designer = at_results(pack, friend("ana", (level, ["0,0:E", "undo", "reset"]), pack=pack))
    designer.click("tab:dead ends")
    assert "Time ran out after 0 moves ana" in designer.text


def test_two_swaps_in_either_order_are_the_intended_solution(tmp_path, friend):
    rooms = ["E . . W", ". EW EW ."]
    level = revised(EBB, rooms=rooms, goal="3,0", solution=["1,1:N", "2,1:N"])
    pack = pack_file(tmp_path / "two.mazepack", [level], 1)
    results = PlayerResults.read(friend("ana", (level, ["2,0:S", "1,0:S"]), pack=pack))
    report = LevelReport(level, {"ana": results})
    assert (report.other_solutions, list(report.solutions[0].players)) == (0, ["ana"])


def test_other_versions_other_packs_and_damaged_files_are_named_and_skipped(sent, friend, tmp_path):
    good = friend("ana", (EBB, AT_PAR))
    friend("later", (EBB, AT_PAR), pack=pack_file(tmp_path / "2.mazepack", [EBB], 2))
    friend("other", (EBB, AT_PAR), pack=pack_file(tmp_path / "o.mazepack", [EBB], 1, "Sands", "sands"))
    good.with_stem("cut").write_bytes(good.read_bytes()[:-30])
    good.with_stem("edited").write_bytes(good.read_bytes().replace(b"20 1,0:S", b"20 1,0:E"))
    good.with_stem("future").write_text('{"format": 2}')
    designer = at_results(sent, good.parent)
    designer.click("confirm")
    for part in (
        "Opened 1 file of results.",
        "cut.mazeresults It is damaged",
        "edited.mazeresults It is damaged",
        "future.mazeresults It comes from a newer",
        "later.mazeresults It is for version 2, and this is version 1",
        "other.mazeresults It is for another pack, “Sands”",
    ):
        assert part in designer.text


@pytest.mark.parametrize("text", ["", "[]", "3", '{"format": "1"}', '{"format": 1}', "[" * 10**5])
def test_any_other_file_is_skipped(sent, tmp_path, text):
    (file := tmp_path / "odd.mazeresults").write_text(text)
    assert "damaged" in Inbox(read_pack(sent)).add([file])[0].reason


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_a_text_editor_saved_again_still_opens(friend, encoding):
    clean = PlayerResults.read(file := friend("ana", (EBB, AT_PAR)))
    file.write_text(json.dumps(json.loads(file.read_text()), indent=2), encoding, newline="\r\n")
    assert PlayerResults.read(file) == clean


def test_a_later_file_replaces_the_players_earlier_one_and_a_namesake_does_not(sent, friend):
    first = friend("ana", (EBB, AT_PAR[:1]), file="results")
    later = friend("ana", (EBB, AT_PAR[1:]), file="results (1)")
    ben = friend("ben", (EBB, THE_LONG_WAY), file="results (2)")
    inbox = Inbox(read_pack(sent))
    assert inbox.add([first, later, ben]) == []
    assert [reason for _file, reason in inbox.add([first, later])] == [
        "“results” is a later file of the same player.",
        "It is open already, as “results”.",
    ]
    kept = Inbox(read_pack(sent)).players
    assert {name: one.levels[fingerprint(EBB)].stars for name, one in kept.items()} == {
        "results": 3,
        "results (2)": 1,
    }


def test_a_player_can_be_closed(sent, friend):
    designer = at_results(sent, file := friend("ana", (EBB, AT_PAR)))
    designer.click("remove:ana")
    assert "0 players" in designer.text
    assert not Inbox(read_pack(sent)).players
    assert file.exists()


def test_the_first_format_still_opens():
    folder = FIXTURES / "results-1"
    inbox = Inbox(pack := read_pack(folder / "tides"))
    assert inbox.add([folder / "ben.mazeresults"]) == []
    ebb, kindling, _flow = (LevelReport(level, inbox.players) for level in pack.levels.values())
    assert (ebb.median_moves, ebb.other_solutions, ebb.players_with("hint")) == (4, 1, 1)
    assert (kindling.players_with("dead end"), len(kindling.attempt_of("ben").steps)) == (1, 1)


def export(designer, path):
    designer.wait(0.5)
    designer.click("export")
    designer.wait(0.5)
    designer.type(f"{path}\n")


def test_export_numbers_the_versions_and_keeps_the_id(tmp_path):
    folder = pack_file(tmp_path / "plain.mazepack", [EBB]).with_suffix("")
    designer = Designing(folder / "ebb.toml")
    designer.click("pack")
    export(designer, tmp_path / "a")
    export(designer, tmp_path / "same")
    save_level(FLOW, folder / "flow.toml")
    export(designer, tmp_path / "b")
    assert "Export version 2" in designer.text
    assert "Nobody’s stars are at risk" in designer.text
    designer.click("cancel")
    assert read_pack(folder).world.version == 1
    designer.click("confirm", "export")
    worlds = [read_pack(tmp_path / f"{name}.mazepack").world for name in ("a", "same", "b")]
    assert [world.version for world in worlds] == [1, 1, 2]
    assert {world.id for world in worlds} == {read_pack(folder).world.id} != {None}


def test_export_names_the_stars_that_each_player_then_has(sent, friend, tmp_path, monkeypatch):
    designer = at_results(sent, friend("ana", (EBB, AT_PAR)), friend("ben", (EBB, THE_LONG_WAY)))
    designer.click("back")
    save_level(BLOCKED, sent.with_suffix("") / "ebb.toml")
    export(designer, new := tmp_path / "new.mazepack")
    assert "ben: 1 star lost" in designer.text
    assert "ana: 3 stars kept" in designer.text
    designer.click("export")
    for name, told in (("ana", 3), ("ben", 0)):
        monkeypatch.setenv("MAZEBLOCKS_HOME", str(tmp_path / name))
        run("install", sent)
        run("install", new)
        assert stars(BLOCKED) == told


def test_results_are_shown_on_the_boards_that_were_sent(sent, friend):
    save_level(BLOCKED, sent.with_suffix("") / "ebb.toml")
    designer = at_results(sent, friend("ben", (EBB, THE_LONG_WAY)))
    designer.click("row:1")
    assert designer.screen.attempt.level == INTENDED


def test_a_failed_export_makes_no_version(sent, tmp_path):
    designer = at_results(sent)
    designer.click("back")
    save_level(BLOCKED, sent.with_suffix("") / "ebb.toml")
    export(designer, tmp_path / "no such folder" / "new")
    designer.click("export")
    assert "no such folder" in designer.text
    assert read_pack(sent.with_suffix("")).world.version == 1


def test_export_promises_nothing_of_a_pack_that_would_be_installed_beside_the_old_one(tmp_path):
    folder = (old := pack_file(tmp_path / "plain.mazepack", [EBB])).with_suffix("")
    (folder / "world.toml").write_text('name = "Tides"\nauthor = "Another"')
    save_level(BLOCKED, folder / "ebb.toml")
    (designer := Designing(folder / "ebb.toml")).click("pack")
    export(designer, old)
    assert "Replace the file?" in designer.text


def test_a_player_with_only_carried_wins_is_not_taken_for_a_namesake(sent, friend, tmp_path, monkeypatch):
    monkeypatch.setenv("MAZEBLOCKS_HOME", str(tmp_path / "ana"))
    PlayerData.open().record_win(EBB, 2, 3, solution=AT_PAR)
    files = friend("ana", file="results"), friend("ben", (EBB, THE_LONG_WAY), file="results (1)")
    assert (inbox := Inbox(read_pack(sent))).add(files) == []
    assert [one.levels[fingerprint(EBB)].stars for one in inbox.players.values()] == [3, 1]


def test_a_detour_is_no_other_solution_and_the_median_lies_between(sent, friend):
    detour = ["0,2:E", "0,2:E", "0,2:E", *AT_PAR]
    designer = at_results(sent, friend("ana", (EBB, AT_PAR)), friend("ben", (EBB, detour)))
    designer.click("tab:solutions")
    assert "With a detour, 5 moves" in designer.text
    assert "other solution" not in designer.text
    assert "MEDIAN MOVES 3.5" in designer.text


def test_the_results_of_an_earlier_version_stay_in_reach(sent, friend, tmp_path):
    designer = at_results(sent, friend("ana", (EBB, AT_PAR)))
    designer.click("back")
    export(designer, tmp_path / "first")
    save_level(BLOCKED, sent.with_suffix("") / "ebb.toml")
    export(designer, tmp_path / "second")
    designer.click("export", "results")
    assert "version 2 · 0 players" in designer.text
    designer.click("older", "open")
    designer.type(f"{friend('ben', (EBB, AT_PAR))}\n")
    assert "version 1 · 2 players" in designer.text
