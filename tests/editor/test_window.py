"""The editor as a program, in a real window with real pointer and key events."""

import json
import os
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

import pytest

import mazeblocks
from mazeblocks import load_level, solve
from mazeblocks.kinds.maze.rules.rooms import read_swap
from mazeblocks.store.packs.installing import install_pack
from tests.support.desktop import OPENGL_2_1, Program, eventually
from tests.support.editing import Designing

EDITOR = "mazeblocks_editor.launch"
SMALL = "--size", "1024x640"


def saved_story(home):
    path = home / "levels" / "first-try.toml"
    eventually(path.exists)
    level = load_level(path)
    assert (level.name, level.par, level.rooms.width, level.rooms.height) == ("First try", 6, 5, 5)
    moves = solve(level).moves
    assert len(moves) == 6
    return [read_swap(move) for move in moves]


def test_a_maze_is_painted_scrambled_playtested_saved_and_won_in_the_game(launch, home):
    editor = launch(*SMALL, module=EDITOR, environment=OPENGL_2_1)
    editor.expect_text("PATH NO")
    editor.drag((0, 0), (2, 0), (2, 2), (0, 2), (0, 4), (4, 4))
    editor.expect_text("PATH YES")
    editor.click("tool:room:NE", (4, 1), "scramble")
    editor.expect(screen="ScrambleDialog")
    editor.click("go")
    editor.expect_text("PATH NO SOLVER Par 6")
    editor.click("playtest")
    editor.expect(screen="PlaytestScreen")
    editor.click((0, 0), (1, 0))
    editor.expect_text("1 / par 6")
    editor.click("leave")
    editor.expect(screen="EditorScreen")
    editor.click("name")
    editor.expect(focused="name")
    editor.press("ctrl+a")
    editor.type("First try")
    editor.expect(title="*First try — Maze Blocks Editor")
    editor.click("save")
    editor.expect(screen="SaveBrowser")
    editor.click("confirm")
    swaps = saved_story(home)
    editor.press("ctrl+q")
    assert editor.process.wait(30) == 0

    game = launch("play", "classic", *SMALL)
    game.click("leave")
    game.expect(screen="MapOverview")
    game.click("level:first-try")
    game.expect(title="Maze Blocks — First try")
    for swap in swaps:
        game.click(*swap)
    game.expect(status="won", stars=3)


def test_the_same_by_keyboard_alone(launch, home):
    editor = launch("edit", *SMALL)
    editor.press(*["shift+Right"] * 2, *["shift+Down"] * 4, *["shift+Right"] * 2)
    editor.expect_text("PATH YES")
    editor.press("x", "6", "Return")
    editor.expect_text("PATH NO SOLVER Par 6")
    editor.press("F5", "space", "Right")
    editor.expect_text("1 / par 6")
    editor.press("Escape", "F2")
    editor.type("First try")
    editor.press("Return", "ctrl+s", "Return")
    swaps = saved_story(home)
    editor.press("ctrl+q")
    assert editor.process.wait(30) == 0

    game = launch("play", "classic", *SMALL)
    game.press("Escape")
    game.expect(screen="MapOverview")
    for _ in range(30):
        if (focused := game.look()["focused"]) == "library":
            break
        game.press("Tab")
        game.wait_until(lambda seen, was=focused: seen["focused"] != was)
    game.press("Return")
    game.expect_text("First try")
    game.press("Return")
    game.expect(title="Maze Blocks — First try")
    for first, second in swaps:
        corner = ["Left"] * 4 + ["Up"] * 4
        game.press(*corner, *["Right"] * first.x, *["Down"] * first.y, "space")
        game.press("Right" if second.x > first.x else "Down")
    game.expect(status="won", stars=3)


def test_a_powered_maze_with_a_stop_and_a_gate_is_made_saved_and_won_in_the_game(launch, home):
    editor = launch("edit", "--size", "1280x720")
    editor.drag((0, 0), (2, 0), (2, 2), (4, 2), (4, 4))
    editor.drag((2, 2), (0, 2))
    editor.click("powered", "tool:stop", (2, 0), "tool:gate", (4, 3))
    editor.expect_text("there is no key A")
    editor.click("tool:key", (0, 2))
    editor.expect_text("PATH YES")
    editor.press("x", "6", "Return")
    editor.expect_text("PATH NO SOLVER Par 6")
    editor.press("F2")
    editor.type("First try")
    editor.press("Return", "ctrl+s", "Return")
    swaps = saved_story(home)
    editor.press("ctrl+q")
    assert editor.process.wait(30) == 0
    path = home / "levels" / "first-try.toml"
    level = load_level(path)
    assert (level.powered, level.stops, level.gate_keys, level.gates) == (
        True,
        ((2, 0),),
        {(0, 2): "A"},
        {(4, 3): "A"},
    )

    game = launch("play", str(path), *SMALL)
    for swap in swaps:
        game.click(*swap)
    game.expect(status="won", stars=3)


def test_a_pack_of_three_kinds_is_made_reordered_renamed_exported_and_installed(
    launch, tmp_path, monkeypatch
):
    editor = launch("edit", *SMALL)

    def add(kind):
        editor.press("ctrl+n")
        editor.click(f"kind:{kind}")
        editor.expect(title="Untitled — Maze Blocks Editor")

    def save(name):
        editor.press("F2")
        editor.type(name)
        editor.press("ctrl+s", "Escape")
        editor.expect(title=f"{name} — Maze Blocks Editor")

    def scramble(par):
        editor.press("x", str(par), "Return")
        editor.expect_text(f"SOLVER Par {par}")

    editor.click("pack")
    editor.expect(screen="NameDialog")  # the window manager may let keys overtake a click
    editor.type("Tides")
    editor.press("Return")
    editor.expect(screen="PackPanel")
    editor.click("pack author")
    editor.expect(focused="pack author")
    editor.type("A designer")
    editor.click("theme")
    editor.expect(screen="ThemeChooser")
    editor.click("theme:blind-alleys")
    editor.expect(screen="PackPanel")
    editor.click("back")
    editor.expect(screen="EditorScreen")
    for name, par in (("Long", 3), ("Short", 2), ("Only", None)):
        add("maze")
        editor.drag((0, 0), (4, 0), (4, 4))
        editor.expect_text("PATH YES")
        if par:
            scramble(par)
        else:
            editor.press("v")
            editor.drag((2, 0), (2, 1))
            editor.expect_text("Par 1 SOLUTIONS 1")
        save(name)
    for name, clicks in (("Drop", ()), ("Drizzle", ("tool:wall:solid", (1.45, 1)))):
        add("cloud")
        editor.click(*clicks)
        editor.expect(title=f"{'*' * bool(clicks)}Untitled — Maze Blocks Editor")
        editor.expect_text("SOLVER Par")
        save(name)
    add("forge")
    editor.click("game:Mould")
    editor.expect_text("PLACED")
    scramble(2)
    save("Cast")

    editor.click("pack")
    editor.expect_text("Tides 6 levels")
    editor.click("level:only", "earlier", "earlier", "rename")
    editor.expect(screen="NameDialog")
    editor.type("One Way")
    editor.press("Return")
    editor.expect_text("1  One Way")
    editor.click("export")
    editor.expect(screen="ExportBrowser")
    editor.type(str(tmp_path / "tides"))
    editor.press("Return")
    editor.expect_text("Exported 6 levels")
    editor.press("ctrl+q")
    assert editor.process.wait(30) == 0

    monkeypatch.setenv("MAZEBLOCKS_HOME", str(tmp_path / "another player"))
    installed = install_pack(tmp_path / "tides.mazepack")
    assert (installed.outcome, installed.faults) == ("installed", ())
    assert installed.folder.is_relative_to(tmp_path / "another player")
    levels = mazeblocks.load_pack(installed.folder)
    assert [level.name for level in levels] == ["One Way", "Long", "Short", "Drop", "Drizzle", "Cast"]
    assert [level.kind for level in levels] == ["maze"] * 3 + ["cloud"] * 2 + ["forge"]
    assert {level.author for level in levels} == {"A designer"}
    assert mazeblocks.inspect(levels[0]).ways == 1


def test_a_file_that_another_program_changed_is_reloaded_with_the_focus(launch, desktop, tmp_path):
    (file := tmp_path / "hall.toml").write_text('name = "Hall"\nrooms = "E W"')
    editor = launch("edit", file, *SMALL)
    editor.expect(title="Hall — Maze Blocks Editor")
    desktop.xdotool("windowminimize", "--sync", editor.window)
    editor.look()
    file.write_text('name = "Nave"\nrooms = "E W"')
    desktop.xdotool("windowactivate", "--sync", editor.window)
    editor.expect(title="Nave — Maze Blocks Editor")


def test_work_is_offered_after_a_kill_and_closing_the_window_asks(launch, home, desktop):
    editor = launch("classic", *SMALL, module=EDITOR)
    editor.press("F2")
    editor.type("Rescued")
    eventually(lambda: any("Rescued" in file.read_text() for file in home.glob("editor/recovery/*.json")))
    editor.close()
    editor = launch(*SMALL, module=EDITOR)
    editor.expect_text("Restore unsaved work?")
    editor.click("restore")
    editor.expect(title="*Rescued — Maze Blocks Editor")
    editor.expect_text("Par 2")
    editor.press("alt+F4")
    editor.expect_text("Unsaved work")
    editor.click("discard")
    assert editor.process.wait(30) == 0
    assert list(home.glob("editor/recovery/*")) == []


def test_a_real_double_click_answers_one_offer_and_no_path_is_needed(launch, home):
    for level in ("classic", None):
        designer = Designing(level)
        designer.press("escape", "m")
        designer.editor.files.shut_down()
    editor = launch(*SMALL, module=EDITOR, environment={"PATH": ""})
    editor.expect(screen="RecoveryOffer")
    editor.desktop.xdotool(*editor.move_to("discard"), "click", "--repeat", 2, "--delay", 30, 1)
    editor.press("Return")
    editor.expect(title="*Classic — Maze Blocks Editor")


def test_the_last_edit_before_an_unexpected_exception_is_kept(home, monkeypatch):
    from mazeblocks_editor.opening import edit

    class FailingWindow:
        def __init__(self, *_):
            self.shell = Designing().shell

        def run(self):
            self.shell.top.draft_editor.relabel(lambda: {"name": "Last words"})
            raise ZeroDivisionError

    monkeypatch.setitem(
        sys.modules, "mazeblocks.engine.window", type("window", (), {"Window": FailingWindow})
    )
    with pytest.raises(ZeroDivisionError):
        edit(None, None)
    (file,) = home.glob("editor/recovery/*.json")
    assert json.loads(file.read_text())["draft"]["name"] == "Last words"


on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--version"], 0, mazeblocks.__version__),
        (["--help"], 0, "--size WxH"),
        (["--help"], 0, "Usage: mazeblocks-editor [OPTIONS]"),
        (["--big"], 2, "mazeblocks-editor --help"),
        (["--size", "big"], 2, "expected a width and a height"),
        pytest.param(["clasic"], 1, 'did you mean "classic"', marks=on_x11),
        pytest.param([__file__], 1, "bad TOML", marks=on_x11),
        pytest.param([], 1, "needs a display", marks=on_x11),
    ],
)
def test_the_command_answers_without_a_window(arguments, status, words):
    script = Path(sysconfig.get_path("scripts"), "mazeblocks-editor")
    done = subprocess.run(
        [script, *arguments], env=os.environ | {"DISPLAY": ""}, capture_output=True, text=True
    )
    assert done.returncode == status
    assert words in (done.stderr if status else done.stdout)
    assert status != 1 or (done.stdout, done.stderr.count("\n")) == ("", 1)


@pytest.mark.parametrize(("name", "cause"), [("bad.toml", "bad TOML"), ("bad.mazepack", "not a zip")])
def test_a_bad_file_opens_the_editor_which_says_what_is_wrong(desktop, tmp_path, name, cause):
    (tmp_path / name).write_text("rooms =")
    with closing(Program(desktop, tmp_path / name, *SMALL, module=EDITOR)) as editor:
        editor.expect_text(cause)
        editor.press("Return")
        editor.expect(screen="OpenBrowser")
        assert (cause in editor.output, (tmp_path / name).read_text()) == (True, "rooms =")
