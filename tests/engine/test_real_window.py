"""Layouts, monitors, the wheel and a refused shader, on an X server."""

import re
import subprocess
import time

import pytest

from mazeblocks import load_attempt
from mazeblocks.store.player import PlayerData
from tests.support.commands import run, run_python
from tests.support.desktop import Desktop, Program, eventually
from tests.support.packs import FILES, write_zip

SMALL = ("--size", "900x640")
EDITOR, ODD_MACHINE = "mazeblocks_editor.launch", "tests.support.odd_machine"
# X's codes for places on the keyboard
CTRL, AT_2, AT_W, AT_S, AT_D, AT_H, AT_Z = "37", "11", "25", "39", "40", "43", "52"


@pytest.fixture
def layout(desktop):
    yield lambda name: desktop.run("setxkbmap", name)
    desktop.run("setxkbmap", "us")


@pytest.fixture
def on_two_monitors(desktop):
    """Starts programs on a desktop of two monitors side by side, at 150%."""
    two, programs = Desktop((2560, 1024)), []
    two.run("xrandr", "--setmonitor", "*left", "1280/340x1024/270+0+0", "screen")
    two.run("xrandr", "--setmonitor", "right", "1280/340x1024/270+1280+0", "none")
    subprocess.run(["xrdb", "-nocpp", "-merge"], input=b"Xft.dpi: 144\n", env=two.environment, check=True)

    def start(**options):
        programs.append(Program(two, **options))
        return programs[-1]

    yield start
    for program in programs:
        program.close()
    two.close()


def place_of(program):
    told = program.desktop.run("xwininfo", "-id", program.window)
    return [
        int(number) for number in re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", told)
    ]


def moves_become(game, count):
    return game.wait_until(lambda seen: seen["cards"]["MOVES"] == str(count))


def quit_(program):
    program.press("alt+F4")
    assert program.process.wait(30) == 0


def test_russian_and_french_keys_play_and_are_named(launch, layout):
    game = launch("play", "classic", *SMALL)
    layout("ru")
    game.press("space", AT_D)
    moves_become(game, 1)
    game.press(AT_Z)
    moves_become(game, 0)
    game.press("F1", "Right")
    game.expect_text("Ц Ф Ы В")
    layout("fr")
    game.press("Escape", AT_S, "space", AT_W)
    moves_become(game, 1)
    game.press(f"{CTRL}+{AT_W}")
    moves_become(game, 0)
    game.press("F1", "Right")
    game.expect_text("Z Q S D")


def test_the_french_number_row_hammers(launch, layout):
    layout("fr")
    game = launch("play", "two-orders", *SMALL)
    before = game.look()["message"]
    game.press(AT_2)
    game.wait_until(lambda seen: seen["message"] != before)


def test_the_editor_saves_and_takes_text_in_russian(launch, layout):
    layout("ru")
    editor = launch(*SMALL, module=EDITOR)
    editor.press("F2", AT_D, AT_H, "Return")
    editor.wait_until(lambda seen: "вр" in seen["title"])
    editor.press(f"{CTRL}+{AT_S}")
    editor.expect(screen="SaveBrowser")


@pytest.mark.parametrize("module", ["mazeblocks.cli", EDITOR])
def test_a_window_keeps_to_one_monitor_and_comes_back_to_its_place(on_two_monitors, module):
    program = on_two_monitors(module=module)
    x, _, width, _ = place_of(program)
    assert 0 <= x < x + width <= 1280
    program.desktop.xdotool("windowsize", program.window, 900, 700, "windowmove", program.window, 1400, 120)
    eventually(lambda: place_of(program)[0] > 1280)
    program.expect(size=[900, 700])
    moved = place_of(program)
    program.press("alt+Return")
    eventually(lambda: place_of(program) == [1280, 0, 1280, 1024])
    program.expect(size=[1280, 1024])
    quit_(program)
    settings = PlayerData.open().settings
    assert (settings.full_screen, settings.editor_full_screen) == (module != EDITOR, module == EDITOR)

    program = on_two_monitors(module=module)
    eventually(lambda: place_of(program) == [1280, 0, 1280, 1024], lambda: place_of(program))
    program.expect(size=[1280, 1024])
    program.press("F11")
    eventually(lambda: place_of(program) == moved, lambda: place_of(program))
    program.expect(size=[900, 700])
    quit_(program)
    assert place_of(on_two_monitors(module=module)) == moved


def test_the_displays_scale_is_followed_and_the_window_has_a_least_size(on_two_monitors):
    game = on_two_monitors()
    game.click("settings")
    game.expect(screen="SettingsDialog")
    less, more = (game.ask("place_of_button", f"music_volume:{side}")[0] for side in ("less", "more"))
    assert more - less == pytest.approx(1.5 * 140)
    game.desktop.xdotool("windowsize", game.window, 100, 80)
    game.expect(size=[420, 420])


def test_a_gentle_swipe_does_not_fling_a_board_to_its_closest(launch, tmp_path):
    def cell_size():
        return game.ask("place_of_spot", 17, 16)[0] - game.ask("place_of_spot", 16, 16)[0]

    rows = "\n".join(" ".join(["NESW"] * 32) for _ in range(32))
    (tmp_path / "large.toml").write_text(f'rooms = """\n{rows}\n"""')
    game = launch("play", tmp_path / "large.toml", "--size", "500x500")
    before, started = cell_size(), time.monotonic()
    game.desktop.xdotool(*game.move_to((16, 16)), "click", "--repeat", 40, "--delay", 2, 4)
    eventually(lambda: cell_size() > before)
    notches = 3 + 12 * (time.monotonic() - started)  # a busy machine swipes for longer
    assert cell_size() < before * 1.25**notches


@pytest.mark.parametrize("shader", ["floor.frag", "backdrop.frag"])
def test_a_refused_shader_is_told_and_logged_and_play_goes_on(launch, home, shader):
    game = launch(
        "shader", "play", "classic", *SMALL, module=ODD_MACHINE, environment={"REFUSED_SHADER": shader}
    )
    notice = game.wait_until(lambda seen: seen["notice"])["notice"]
    [log] = (home / "logs").iterdir()
    assert shader in notice
    assert str(log) in notice
    assert re.search(rf"{shader} failed on .*OpenGL(.|\n)*syntax error", log.read_text())
    game.press("space", "Right")
    moves_become(game, 1)


def test_a_simulated_gamepad_wakes_a_resting_window(launch):
    game = launch("gamepad", "play", "classic", *SMALL, module=ODD_MACHINE)
    game.ask("plug_in")
    game.expect_text("Gamepad connected")
    game.ask("go_away")
    eventually(lambda: game.ask("resting"))
    game.ask("push", "face_y")
    game.expect_text("A hint costs the third star")
    assert not game.ask("resting")


@pytest.mark.parametrize("module", ["mazeblocks.cli", EDITOR])
def test_a_maximised_window_comes_back_so_and_keeps_its_old_size(on_two_monitors, module):
    program = on_two_monitors(module=module)
    program.desktop.xdotool("windowsize", program.window, 900, 700)
    program.expect(size=[900, 700])
    program.press("super+m")
    whole = program.wait_until(lambda seen: seen["size"][0] == 1280)["size"]
    quit_(program)
    program = on_two_monitors(module=module)
    program.expect(size=whole)
    quit_(program)
    program = on_two_monitors(module=module)
    program.expect(size=whole)
    program.press("super+m")
    program.expect(size=[900, 700])
    quit_(program)
    settings = PlayerData.open().settings
    assert (settings.maximised, settings.editor_maximised) == (False, False)


def test_a_pack_named_alone_is_played_and_installed_by_the_worker(launch, tmp_path, home):
    game = launch(write_zip(tmp_path / "tides.mazepack", FILES), *SMALL)
    game.expect_text("Install this pack?")
    game.press("Return")
    game.expect(screen="MyLevels", notice="Installed Tides: 3 levels.")
    assert (home / "levels" / "Tides" / "one.toml").exists()


def test_the_game_is_played_where_sdl_cannot_load(launch):
    game = launch("no SDL", "play", "classic", *SMALL, module=ODD_MACHINE)
    game.press("space", "Right")
    moves_become(game, 1)


def test_an_attempt_is_watched_and_recorded(launch, home):
    game = launch("play", run("share", "staircase", "0,1:E").out, *SMALL)
    game.expect_text("The attempt ends here.")
    game.click("record")
    game.expect_text("Recording…")
    eventually(lambda: "done" in game.look()["buttons"], game.look, seconds=120)
    assert (home / "recordings" / "staircase.gif").read_bytes().startswith(b"GIF89a")


def test_an_error_log_has_the_attempt(desktop, home):
    script = "import mazeblocks.ui.screens.viewer as v, mazeblocks.cli as c; v.Viewer.tick = None; c.main()"
    outcome = run_python(
        "-c", script, "play", run("share", "staircase", "0,1:E").out, DISPLAY=desktop.display
    )
    [log] = (home / "logs").iterdir()
    assert outcome.status == 1
    assert load_attempt(log.read_text(encoding="utf-8").partition("Attempt in Viewer")[2]).steps == ["0,1:E"]
