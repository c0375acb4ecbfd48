"""The Linux archive, as a player meets it: no Python, no locale, and no right to write beside the game."""

import json
import re
import shutil
from array import array

import psutil
import pytest
from PIL import Image, ImageChops, ImageStat

from mazeblocks import __version__, load_level, share_code
from mazeblocks.core.history import History
from mazeblocks.core.kind import every_kind
from mazeblocks.engine.system.icon import paint_icon
from mazeblocks.store.library import shipped_worlds
from mazeblocks.store.player import PlayerData
from tests.support.commands import run, run_python
from tests.support.desktop import eventually, is_alive
from tests.support.packs import FILES, write_zip
from tests.support.releases import PATIENCE, Player, save_a_mirrored_classic, win_classic_by_hints

pytestmark = pytest.mark.release


@pytest.fixture
def folder(unpacked):
    return unpacked("linux")


@pytest.fixture
def player(desktop, open_folder):
    player = Player(desktop, open_folder("Zoë"), unprivileged=True)
    yield player
    player.leave()


@pytest.fixture
def spare(folder, open_folder):
    """A copy of the build that a test may damage or move."""
    copy = shutil.copytree(folder, open_folder("spare") / "game", symlinks=True)
    for path in [copy, *copy.rglob("*")]:
        path.chmod(path.stat().st_mode | 0o200)
    return copy


@pytest.fixture
def portable(spare, player):
    player.data = spare / "data"
    player.data.mkdir()
    player.data.chmod(0o777)
    return spare


def a_level_of_each_kind():
    levels = [entry.level for world in shipped_worlds() for entry in world.entries]
    firsts = {(level.kind, getattr(level, "movement", "")): level for level in reversed(levels)}
    return [pytest.param(level, id="-".join(filter(None, kind))) for kind, level in firsts.items()]


def test_hints_win_the_classic_level_and_the_editor_saves_one(folder, player):
    game = player.open(folder / "mazeblocks")
    win_classic_by_hints(player, game)
    helpers = game.helpers()
    assert any("--multiprocessing-fork" in helper.cmdline() for helper in helpers)
    assert (game.close(), game.output) == (0, "")
    eventually(lambda: not any(map(is_alive, helpers)))

    file = save_a_mirrored_classic(player, folder / "mazeblocks-editor")
    assert share_code(load_level(file)) != share_code(load_level("classic"))
    assert "par 2" in player.run(folder / "mazeblocks", "check", file).stdout
    assert not (player.data / "logs").exists()


def test_a_portable_build_keeps_everything_with_it_when_it_moves(portable, player):
    (link := player.folder / "game").symlink_to(portable / "mazeblocks")
    game = player.open(link)
    win_classic_by_hints(player, game)
    assert not any("MAZEBLOCKS_HOME" in helper.environ() for helper in game.helpers())
    assert (game.close(), game.output) == (0, "")
    file = save_a_mirrored_classic(player, portable / "mazeblocks-editor")
    assert list(player.folder.rglob("*mazeblocks*")) == []

    moved = portable.rename(portable.with_name("elsewhere"))
    listed = json.loads(player.run(moved / "mazeblocks", "levels", "--json").stdout)
    assert str(moved / file.relative_to(portable)) in {level["file"] for level in listed}


def test_the_commands_answer_as_they_do_from_source(folder, player):
    def built(*arguments, status=0):
        return player.run(folder / "mazeblocks", *arguments, status=status)

    def without_files(levels):
        return [level | {"file": None} for level in levels]

    for program in ("mazeblocks", "mazeblocks-editor"):
        assert player.run(folder / program, "--version").stdout == f"mazeblocks {__version__}\n"
    assert "Find the fewest moves" in built("--help").stdout
    listed = json.loads(built("levels", "--json").stdout)
    assert without_files(listed) == without_files(run("levels", "--json").json)
    assert {level["kind"] for level in listed} == {kind.name for kind in every_kind()}
    for arguments in (["share", "classic"], ["solve", "classic"], ["replay", "classic", "0,0:E"]):
        assert built(*arguments).stdout == run(*arguments).out
    built("generate", "--size", "3x3", "--par", "3", "-o", "déjà vu.toml")
    assert "par 3" in built("check", "déjà vu.toml").stdout
    pack = write_zip(player.folder / "tides.zip", {**FILES, "one.toml": "rooms"}, "cp850")
    assert (
        "2 levels" in built("install", pack).stdout
    )  # which takes a code page, and tomlkit for the world file
    assert built("inspect", "café", "--json").stdout == run("inspect", pack / "café.toml", "--json").out
    assert "no such file" in built("play", "nothing", status=1).stderr
    assert "needs a display" in built(status=1).stderr
    assert "Usage" in built("--no-such-option", status=2).stderr


@pytest.mark.parametrize("level", a_level_of_each_kind())
def test_every_kind_is_drawn_played_and_edited(folder, player, level, tmp_path):
    code, picture = share_code(level), ["--size", "800x600", "-o"]
    player.run(folder / "mazeblocks", "screenshot", code, *picture, "built.png")
    source = run_python("-m", "mazeblocks", "screenshot", code, *picture, tmp_path / "source.png", PATH="")
    assert source.status == 0, source.err
    built, expected = Image.open(player.folder / "built.png"), Image.open(tmp_path / "source.png")
    assert max(ImageStat.Stat(ImageChops.difference(built, expected)).mean) < 0.5

    game = player.open(folder / "mazeblocks", "play", code, "--size", "800x600")
    game.press_until("h", lambda: moves_saved(player))
    assert (game.close(), game.output) == (0, "")
    editor = player.open(folder / "mazeblocks-editor", code, "--size", "1024x640", title=" Editor")
    editor.wait_until(lambda: level.name in editor.title and editor.helpers())
    assert editor.output == ""


def test_it_explains_and_records_from_the_command_and_the_viewer(folder, player):
    program = folder / "mazeblocks"
    for level in ("scaffold", "riveted-plate", "downpour"):
        assert player.run(program, "explain", level).stdout == run("explain", level).out
    player.run(program, "record", "staircase", "--size", "320x320", "-o", "built.gif")
    assert Image.open(player.folder / "built.gif").n_frames > 10

    game = player.open(program, "play", run("share", "staircase", "0,1:E").out.strip(), "--size", "800x600")
    player.desktop.xdotool("mousemove", "--window", game.id, 752, 556, "click", 1)  # the camera
    game.wait_until((player.data / "recordings" / "staircase.gif").exists)


def moves_saved(player):
    """Read from a copy, as opening the player's data may tidy it."""
    copy = player.folder.with_name(f"{player.folder.name} copy")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(player.data, copy, ignore=shutil.ignore_patterns("*.tmp"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAZEBLOCKS_HOME", str(copy))
        history, _ = PlayerData.open().last_game() or (History(load_level("classic")), None)
    return history.now.moves


@pytest.mark.parametrize("locale", [{"LANG": "de_DE.UTF-8"}, {"LANG": "en_GB", "LC_ALL": "de_AT@euro"}])
def test_it_speaks_the_systems_language_though_that_locale_is_not_installed(folder, player, locale):
    game = player.open(folder / "mazeblocks", title="Klassiker", **locale)
    assert (game.close(), game.output) == (0, "")


def test_it_plays_music_and_effects(folder, player):
    recording, settings = player.folder / "sound.wav", player.folder / "alsoft.conf"
    settings.write_text(
        "[general]\ndrivers = wave\nsample-type = int16\n[wave]\nfile = sound.wav\n", encoding="utf-8"
    )
    game = player.open(folder / "mazeblocks", ALSOFT_CONF=settings.name)

    def loudest():
        """Of the last second or so."""
        data = recording.read_bytes().partition(b"data")[2][4:]
        return max(array("h", data[: len(data) // 2 * 2])[-100_000:], default=0)

    assert game.wait_until(lambda: recording.stat().st_size > 10_000)
    assert game.wait_until(lambda: loudest() > 1000)
    game.press("m")
    assert game.wait_until(lambda: loudest() < 10)
    game.press("m")
    # Louder than the music ever is
    game.press_until("space", lambda: loudest() > 5200)


def test_its_window_has_the_icon(folder, player, desktop):
    game = player.open(folder / "mazeblocks")
    listing = desktop.run("xprop", "-id", game.id, "-notype", "32c", "_NET_WM_ICON").partition("=")[2]
    width, height, *pixels = map(int, listing.split(","))
    icon = Image.frombytes("RGBA", (width, height), array("I", pixels).tobytes(), "raw", "BGRA")
    assert icon.tobytes() == paint_icon(width).tobytes()


def test_the_systems_programs_and_libraries_are_left_alone(portable, player):
    (tools := player.folder / "tools").mkdir()
    (tools / "fc-match").write_text('#!/bin/sh\nexport -p >"$HOME/seen"\nexit 1\n')
    (tools / "fc-match").chmod(0o755)
    game = player.open(portable / "mazeblocks", PATH=str(tools))
    seen = (player.folder / "seen").read_text(encoding="utf-8")
    inherited = set(re.findall(r"^export (\w+)=", seen, re.MULTILINE)) - {"PWD", "SHLVL", "_"}
    assert inherited == {"DISPLAY", "HOME", "PATH", "LC_ALL", "MAIN_DIR"}  # the last is Panda3D's own
    loaded = [mapping.path for mapping in psutil.Process(game.process.pid).memory_maps()]
    for name in ("libstdc++", "libgcc_s", "libX11.", "libxcb.", "libz.", "libGL."):
        paths = [path for path in loaded if f"/{name}" in path]
        assert paths
        assert not any(path.startswith(str(portable)) for path in paths)


@pytest.mark.parametrize("name", ["Maze Blocks é", '50% "off" $HOME `x` it\'s \\ &'])
def test_the_menu_entries_start_it_wherever_it_is(spare, player, name):
    moved = spare.rename(spare.with_name(name))
    player.environment["PATH"] = "/usr/bin:/bin"
    player.run(moved / "add-to-menu.sh")
    entries = sorted(player.data.parent.glob("applications/*.desktop"))
    assert [entry.stem for entry in entries] == ["mazeblocks-editor", "mazeblocks"]
    assert player.run("desktop-file-validate", *entries).stdout == ""
    assert len(list(player.data.parent.glob("icons/**/mazeblocks.png"))) == 1
    for entry, title in zip(entries, ("Untitled.* Editor", "Maze Blocks.*Classic"), strict=True):
        # gio ends at once, and cat lasts for as long as the program that it started.
        window = player.open("/bin/sh", "-c", 'gio launch "$0" | cat', entry, title=title)
        assert window.close() == 0
    player.run(moved / "add-to-menu.sh", "--remove")
    assert list(player.data.parent.glob("[ai]*/**/mazeblocks*")) == []


def test_the_desktop_hands_a_pack_to_the_game_until_it_is_taken_out_of_the_menu(spare, player):
    def kind_of(file):
        return player.run("gio", "info", "-a", "standard::content-type", file).stdout.split()[-1]

    (spare / "lib" / "mazeblocks").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    player.environment |= {"PATH": "/usr/bin:/bin", "LC_ALL": "C.UTF-8"}
    pack, other = (write_zip(player.folder / name, FILES) for name in ("50% é.mazepack", "photos.zip"))
    player.run(spare / "add-to-menu.sh")
    assert (kind_of(pack), kind_of(other)) == ("application/x-mazepack", "application/zip")
    assert player.run("gio", "open", pack).stdout == f"{pack}\n"
    player.run(spare / "add-to-menu.sh", "--remove")
    assert kind_of(pack) == "application/zip"
    assert not any(b"maze" in path.read_bytes() for path in player.data.parent.rglob("*") if path.is_file())


def crash(window, spare, player):
    """The build loses its fonts, and then the list of keys needs them. Gives the log."""
    fonts = spare / "lib" / "resources" / "font_roboto"
    away = fonts.rename(spare / "away")
    window.may_crash = True
    window.press("F1")
    window.find("Maze Blocks has stopped")
    away.rename(fonts)
    [log] = (player.data / "logs").iterdir()
    assert str(log) in window.output
    assert window.desktop.run("xdotool", "search", "--name", "Maze Blocks").split() == [window.id]
    window.press("Return")
    assert window.process.wait(PATIENCE) == 1
    return log.read_text(encoding="utf-8")


def test_an_error_in_the_game_is_logged_and_shown_and_progress_is_kept(spare, player):
    game = player.open(spare / "mazeblocks", title="Classic")
    game.press("space", "Right")
    game.wait_until(lambda: moves_saved(player) == 1)
    log = crash(game, spare, player)
    assert f"Maze Blocks {__version__}, desktop build" in log
    assert "Traceback" in log
    assert "OSError" in log
    assert moves_saved(player) == 1
    win_classic_by_hints(player, player.open(spare / "mazeblocks"))


def test_an_error_in_the_editor_keeps_the_draft(spare, player):
    editor = player.open(spare / "mazeblocks-editor", "classic", title="Classic")
    editor.press("m")
    editor.wait_until(lambda: editor.title.startswith("*"))
    assert "Traceback" in crash(editor, spare, player)
    again = player.open(spare / "mazeblocks-editor", title="^Classic")
    again.press("Return")
    again.wait_until(lambda: again.title.startswith("*Classic"))


def test_without_opengl_a_click_gets_a_message(spare, player):
    (spare / "lib" / "libpandagl.so").unlink()
    (spare / "lib" / "libp3headlessgl.so").unlink()
    message = player.open(spare / "mazeblocks", title="Maze Blocks cannot start")
    assert message.close() == 1
    assert "OpenGL 2.1" in message.output
