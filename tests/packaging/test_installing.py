"""Installed by pip into a fresh environment, far from the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from mazeblocks import __version__, load_level
from tests.support.commands import run
from tests.support.desktop import ROOT
from tests.support.releases import Player, save_a_mirrored_classic, win_classic_by_hints

pytestmark = pytest.mark.release
UV = (sys.executable, "-m", "uv", "--quiet")


def call(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files as they are now, committed in a repository of their own."""
    folder = tmp_path_factory.mktemp("repository")
    names = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = (
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    )
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "Copy"]):
        call(*git, *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built by way of the source archive, which must therefore be whole too."""
    folder = tmp_path_factory.mktemp("wheel")
    call(*UV, "build", "--python", sys.executable, "-b", "constraints.txt", "-o", folder, cwd=repository)
    return next(folder.glob("*.whl"))


def test_the_wheel_adds_only_names_of_its_own(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name.partition("/")[0] for name in archive.namelist()}
    assert names == {"mazeblocks", "mazeblocks_editor", f"mazeblocks-{__version__}.dist-info"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_it_plays_and_edits(source, repository, wheel, desktop, tmp_path, request):
    call(sys.executable, "-m", "venv", "environment", cwd=tmp_path)
    programs = tmp_path / "environment" / "bin"
    wanted = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    install = ("install", "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt", wanted)
    call(programs / "pip", *install, cwd=tmp_path)

    player = Player(desktop, tmp_path, unprivileged=False)
    request.addfinalizer(player.leave)
    listed = json.loads(player.run(programs / "mazeblocks", "levels", "--json").stdout)
    assert [level["id"] for level in listed] == [level["id"] for level in run("levels", "--json").json]
    assert all(level["file"].startswith(str(tmp_path)) for level in listed)
    game = player.open(programs / "mazeblocks")
    win_classic_by_hints(player, game)
    assert (game.close(), game.output) == (0, "")
    assert player.open(programs / "mazeblocks", "play", "classic", title="Klassi", LANG="de_DE").close() == 0
    assert load_level(save_a_mirrored_classic(player, programs / "mazeblocks-editor")).name == "Classic"
