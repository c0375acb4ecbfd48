"""The Windows archive under Wine. Only `.ci/wine` runs these, as they need the Wine folder that it makes."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from mazeblocks import __version__, load_level
from tests.support.commands import run
from tests.support.packs import FILES, write_folder, write_zip
from tests.support.releases import Player, leave_files_of_0_2, save_a_mirrored_classic, win_classic_by_hints

pytestmark = pytest.mark.release


@pytest.fixture
def folder(unpacked, tmp_path):
    return shutil.copytree(unpacked("windows"), tmp_path / "Mes jeux 日本", copy_function=shutil.copyfile)


@pytest.fixture
def player(desktop, tmp_path):
    player = Player(desktop, tmp_path, unprivileged=False)
    player.environment = {name: os.environ[name] for name in os.environ.keys() - {"MAZEBLOCKS_HOME"}}
    player.starter = ["wine", "start", "/wait", "/unix"]  # with no console, as after a double click
    [user] = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local")
    player.data = user / "mazeblocks"
    shutil.rmtree(player.data, ignore_errors=True)
    yield player
    subprocess.run(["wineserver", "--kill"], check=False)  # or its desktop would stay on the last display
    player.leave()


def test_the_commands_answer_as_they_do_from_source(folder, player):
    def built(*arguments, status=0):
        return player.run(folder / "mazeblocks-console.exe", *arguments, status=status)

    player.starter = ["wine"]
    assert built("--version").stdout == f"mazeblocks {__version__}\n"
    for arguments in (["check", "classic"], ["share", "classic"], ["solve", "classic"]):
        assert built(*arguments).stdout.split()[-3:] == run(*arguments).out.split()[-3:]
    assert "3 levels" in built("install", write_zip(player.folder / "tides.zip", FILES).name).stdout
    assert (player.data / "levels" / "Tides" / "café.toml").is_file()
    write_folder(player.folder / "tides", FILES)
    assert "2 files checked, 0 failed" in built("check", "tides\\???.toml").stdout
    assert "no such file" in built("play", "nothing", status=1).stderr


def test_unpacked_over_0_2_it_is_won_and_saves_in_the_usual_folder(folder, player):
    leave_files_of_0_2(folder / "data")
    game = player.open(folder / "mazeblocks.exe")
    win_classic_by_hints(player, game)
    assert (game.close(), game.output) == (0, "")
    assert not (player.data / "logs").exists()


def test_it_speaks_the_display_language(folder, player):
    """Wine takes that from LC_ALL, which the game does not read on Windows."""
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", player.folder / "de_DE.UTF-8"], check=True)
    player.environment |= {"LANGUAGE": "", "LC_ALL": "de_DE.UTF-8", "LOCPATH": str(player.folder)}
    game = player.open(folder / "mazeblocks.exe", title="Klassiker")
    assert (game.close(), game.output) == (0, "")


def test_with_a_data_folder_the_editor_saves_there(folder, player):
    usual, player.data = player.data, folder / "data"
    player.data.mkdir()
    assert load_level(save_a_mirrored_classic(player, folder / "mazeblocks-editor.exe")).name == "Classic"
    assert not usual.exists()


def test_a_dropped_pack_is_installed_and_a_maximised_window_comes_back_so(folder, player):
    pack = write_zip(player.folder / "tides.mazepack", FILES)
    game = player.open(folder / "mazeblocks.exe", f"Z:{pack}")
    game.press_until("Return", (player.data / "levels" / "Tides").exists)
    small = game.picture().size
    game.press("super+m")
    whole = game.wait_until(lambda: (size := game.picture().size) != small and size)
    assert game.close() == 0
    game = player.open(folder / "mazeblocks.exe")
    game.wait_until(lambda: game.picture().width == whole[0])
    game.press("super+m")
    game.wait_until(lambda: game.picture().size == small)
