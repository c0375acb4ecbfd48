import errno
import json
import os
import random
import signal
import time

import pytest

from mazeblocks import load_level
from mazeblocks.core.history import History
from mazeblocks.core.level import fingerprint, revised, table_fingerprint
from mazeblocks.store.files import parse_level
from mazeblocks.store.player import PlayerData, Score, Settings
from mazeblocks.ui.toolkit.input.keys import Action
from tests.support.disks import fill_disk
from tests.support.screens import GameDriver

CLASSIC = load_level("classic")
OTHER = revised(CLASSIC, locked=["2,2"])


def played(level, *moves):
    history = History(level)
    for move in moves:
        history.play(move)
    return history


def use_everything(player):
    player.change_settings(sound=False)
    player.record_win(CLASSIC, 2, 3)
    player.save_game(played(CLASSIC, "0,0:E"), "endless")
    player.mark_seen(CLASSIC)


def remembered(player):
    last = player.last_game()
    return player.settings.sound, player.score(CLASSIC), last and last[0].now.moves, player.has_seen(CLASSIC)


EVERYTHING = (False, Score(3, 2), 1, True)
NOTHING = (True, None, None, False)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_first_launch_finds_nothing_and_writes_nothing(home):
    player = PlayerData.open()
    assert (remembered(player), player.take_notices(), list(home.iterdir())) == (NOTHING, [], [])


def test_everything_is_there_at_the_next_launch():
    use_everything(PlayerData.open())
    player = PlayerData.open()
    assert (remembered(player), player.take_notices()) == (EVERYTHING, [])
    assert (player.score(OTHER), player.saved_game(OTHER), player.has_seen(OTHER)) == (None, None, False)


def test_a_player_in_memory_remembers_without_the_disk(home):
    use_everything(player := PlayerData.in_memory())
    assert (remembered(player), list(home.iterdir())) == (EVERYTHING, [])


def test_a_game_resumes_with_its_level_source_hints_and_redo():
    history = played(OTHER, "0,0:E")
    history.scramble(seed=1)
    history.now.run.hinted = True
    history.play("1,0:S")
    history.undo()
    PlayerData.open().save_game(played(CLASSIC, "0,1:E"))
    PlayerData.open().save_game(history, "shared")
    resumed, source = PlayerData.open().last_game()
    assert (resumed.level, resumed.record(), source) == (OTHER, history.record(), "shared")
    assert resumed.now.state == history.now.state
    assert PlayerData.open().saved_game(CLASSIC).record().steps == ("0,1:E",)


def test_only_a_game_with_moves_counts_as_in_progress():
    player = PlayerData.open()
    player.save_game(played(CLASSIC))
    player.save_game(played(OTHER, "0,0:E"))
    assert (player.has_game_in_progress(CLASSIC), player.has_game_in_progress(OTHER)) == (False, True)


def test_progress_follows_the_puzzle_and_not_its_labels():
    use_everything(player := PlayerData.open())
    renamed = revised(CLASSIC, name="Renamed", author="Someone", notes="New", par=None)
    assert (player.score(renamed), player.saved_game(renamed).level) == (Score(3, 2), renamed)


def test_two_copies_keep_the_best_of_each_others_wins_and_settings():
    one, two = PlayerData.open(), PlayerData.open()
    one.record_win(CLASSIC, moves=3, stars=3)
    two.record_win(CLASSIC, moves=2, stars=2)
    one.record_win(CLASSIC, moves=9, stars=1)
    two.record_win(OTHER, moves=4, stars=1)
    one.change_settings(sound=False)
    two.change_settings(quality="low")
    player = PlayerData.open()
    assert (player.score(CLASSIC), player.score(OTHER)) == (Score(3, 2), Score(1, 4))
    assert player.settings == Settings(sound=False, quality="low")


@pytest.mark.parametrize(
    ("better", "score"),
    [
        pytest.param({"stars": 3}, Score(3, 5, 100), id="stars"),
        pytest.param({"moves": 4}, Score(2, 4, 100), id="moves"),
        pytest.param({"points": 101}, Score(2, 5, 101), id="points"),
    ],
)
def test_a_win_that_is_better_in_one_figure_alone_is_saved(better, score):
    first = {"stars": 2, "moves": 5, "points": 100}
    player = PlayerData.open()
    player.record_win(CLASSIC, **first)
    player.record_win(CLASSIC, **first | better)
    assert PlayerData.open().score(CLASSIC) == score


def test_a_win_that_is_better_in_nothing_adds_no_file(home):
    player = PlayerData.open()
    player.record_win(CLASSIC, moves=5, stars=2, points=100)
    before = contents(home)
    player.record_win(CLASSIC, moves=6, stars=2, points=99)
    assert contents(home) == before


def test_settings_of_a_later_release_survive(home):
    (home / "settings.json").write_text('{"format": 1, "music": "loud"}')
    PlayerData.open().change_settings(sound=False)
    assert json.loads((home / "settings.json").read_text()) == {"format": 1, "music": "loud", "sound": False}


@pytest.mark.parametrize(
    "unusable",
    [{name: value} for name in Settings.model_fields for value in ("medium", -1, 1.5, {"a": 1}, [0, "wide"])]
    + [{"quality": "medium", "music_volume": 11, "sound": None}],
    ids=json.dumps,
)
def test_an_unusable_setting_costs_no_other_and_stays_in_the_file(home, unusable):
    chosen = {
        "sound": False,
        "music_volume": 2,
        "quality": "low",
        "window_size": [900, 700],
        "endless_par": 6,
    }
    stored = {"format": 1} | chosen | unusable
    (home / "settings.json").write_text(json.dumps(stored))
    player = PlayerData.open()
    assert player.settings == Settings(**{name: chosen[name] for name in chosen.keys() - unusable.keys()})
    change = {"reduced_motion" if "relaxed" in unusable else "relaxed": True}
    player.change_settings(**change)
    assert (json.loads((home / "settings.json").read_text()), player.take_notices()) == (stored | change, [])


def test_choosing_a_setting_replaces_its_unusable_value(home):
    (home / "settings.json").write_text('{"format": 1, "quality": "medium"}')
    PlayerData.open().change_settings(quality="low")
    assert PlayerData.open().settings.quality == "low"


@pytest.mark.parametrize(("name", "value"), [("quality", "ultra"), ("suond", False)])
def test_a_wrong_setting_changes_nothing(home, name, value):
    player = PlayerData.open()
    with pytest.raises(ValueError, match=name):
        player.change_settings(**{name: value})
    assert (player.settings, contents(home)) == (Settings(), {})


@pytest.mark.parametrize("damage", [b"", b'{"format": 1', b"\xff\0\xfe", b"[]", b"{}", b"[" * 9999], ids=len)
def test_damaged_files_are_set_aside_and_play_goes_on(home, damage):
    use_everything(PlayerData.open())
    files = list(contents(home))
    for launches in (1, 2):
        for path in files:
            path.write_bytes(damage)
        player = PlayerData.open()
        assert remembered(player) == NOTHING
        use_everything(player)
        notices = player.take_notices()
        assert {("set aside" in notice, len(notice) < 110) for notice in notices} == {(True, True)}
        assert list(contents(home).values()).count(damage) == launches * len(files)
        assert remembered(PlayerData.open()) == EVERYTHING


@pytest.mark.parametrize(
    "change",
    [{"steps": ["9,9:E"]}, {"steps": [1]}, {"position": 7}, {"hinted": [-1]}, {"level": {"rooms": 1}}],
)
def test_a_game_that_does_not_replay_is_set_aside(home, change):
    use_everything(PlayerData.open())
    [path] = (home / "games").iterdir()
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    player = PlayerData.open()
    assert (player.last_game(), player.score(CLASSIC), path.exists()) == (None, Score(3, 2), False)
    assert len(player.take_notices()) == 1


@pytest.mark.parametrize("opened_before", [True, False])
def test_a_newer_versions_files_are_never_overwritten(home, opened_before):
    use_everything(player := PlayerData.open())
    for path in contents(home):
        path.write_text('{"format": 2}')
    before = contents(home)
    use_everything(player := player if opened_before else PlayerData.open())
    assert (contents(home), remembered(player)) == (before, EVERYTHING)
    assert {("newer" in notice, len(notice) < 110) for notice in player.take_notices()} == {(True, True)}


def test_a_game_of_a_kind_from_a_later_release_is_left_alone(home):
    use_everything(PlayerData.open())
    level = {"kind": "orbit", "rings": 3}
    saved = json.loads((home / "games" / f"{fingerprint(CLASSIC)}.json").read_text()) | {"level": level}
    (home / "games" / f"{table_fingerprint(level)}.json").write_text(json.dumps(saved))
    (home / "last-game.json").write_text(json.dumps({"format": 1, "puzzle": table_fingerprint(level)}))
    before, player = contents(home), PlayerData.open()
    assert (player.last_game(), contents(home)) == (None, before)
    assert "newer" in player.take_notices()[0]


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "can't be written")])
def test_a_disk_that_takes_nothing_gets_one_notice_and_is_tried_again(home, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, os.strerror(code))

    player = PlayerData.open()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail)
        use_everything(player)
        [notice] = player.take_notices()
        use_everything(player)
    assert cause in notice
    assert (remembered(player), player.take_notices(), contents(home)) == (EVERYTHING, [], {})
    player.save_game(played(OTHER))
    assert remembered(PlayerData.open()) == (False, Score(3, 2), 0, True)


def test_a_home_that_is_a_file_gets_one_notice(home):
    (home / "file").touch()
    use_everything(player := PlayerData.open(home / "file"))
    assert (remembered(player), len(player.take_notices())) == (EVERYTHING, 1)


def save_moves_until_killed(pipe):
    """Adds a move and saves, for ever, and sends a byte for each save that has finished."""
    try:
        player = PlayerData.open()
        history, _ = player.last_game()
        while True:
            history.play("0,0:E")
            player.save_game(history)
            os.write(pipe, b".")
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_while_saving_never_loses_a_finished_save():
    moments = random.Random(3)
    for _ in range(25):
        PlayerData.open().save_game(played(CLASSIC))
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            save_moves_until_killed(writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as saves:
            assert saves.read(1)
            time.sleep(moments.uniform(0, 0.005))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            finished = 1 + len(saves.read())
        player = PlayerData.open()
        assert player.last_game()[0].now.moves in (finished, finished + 1)
        assert player.take_notices() == []


def test_what_a_full_disk_refused_is_saved_at_quit(monkeypatch):
    sitting = GameDriver(player=PlayerData.open())
    with monkeypatch.context() as disk:
        fill_disk(disk)
        use_everything(sitting.shell.player)
    sitting.shell.ask_to_quit()
    assert remembered(PlayerData.open()) == EVERYTHING


def test_a_late_save_keeps_what_another_copy_has_saved_since(monkeypatch):
    first, second = PlayerData.open(), PlayerData.open()
    with monkeypatch.context() as disk:
        fill_disk(disk)
        use_everything(first)
        first.change_settings(relaxed=True)
    second.save_game(played(CLASSIC, "0,0:E", "0,0:E"))
    second.change_settings(quality="low")
    GameDriver(OTHER, player=first).shell.ask_to_quit()
    later = PlayerData.open()
    assert later.saved_game(CLASSIC).now.moves == 2
    assert (later.settings.sound, later.settings.relaxed, later.settings.quality) == (False, True, "low")


ROUND = parse_level('kind = "forge"\ncooling = 30\nmetals = ["C C I", "B C I"]\nstacks = ["CB/IC"]')


def copy_in_a_round():
    sitting = GameDriver(ROUND, player=PlayerData.open())
    sitting.screen.play("0,0:E")
    return sitting


@pytest.mark.parametrize("seconds", [0, 0.2, 3, 100])
@pytest.mark.parametrize("leave", [lambda shell: shell.ask_to_quit(), lambda shell: shell.close(shell.top)])
def test_an_idle_copy_of_a_timed_round_keeps_the_other_copys_moves(seconds, leave):
    idle, busy = copy_in_a_round(), copy_in_a_round()
    for _ in range(3):
        busy.screen.play("0,1:E")
    idle.shell.tick(seconds)
    leave(idle.shell)
    assert PlayerData.open().saved_game(ROUND).record() == busy.history.record()


def test_an_idle_copy_gives_no_time_back_and_does_not_choose_the_game_to_resume():
    idle, busy = copy_in_a_round(), GameDriver(None, player=PlayerData.open())
    busy.screen.act(Action("hint", held=True))
    busy.shell.tick(5)
    GameDriver(OTHER, player=PlayerData.open())
    idle.shell.tick(0.5)
    idle.shell.ask_to_quit()
    assert PlayerData.open().saved_game(ROUND).now.run.time_left == 25
    assert PlayerData.open().last_game()[0].level == OTHER
