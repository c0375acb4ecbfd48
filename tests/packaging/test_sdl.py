"""Every build has SDL for the gamepads, and nothing else of the package that brings it."""

import psutil
import pytest

from tests.support.releases import ARCHIVES, Player

pytestmark = pytest.mark.release

PLACES = {
    "linux": "lib/SDL2.so",
    "windows": "SDL2.dll",
    "macos": "Maze Blocks.app/Contents/Frameworks/SDL2.dylib",
}


@pytest.mark.parametrize("system", ARCHIVES)
def test_sdl_is_beside_the_engine_and_has_its_licence(unpacked, system):
    folder = unpacked(system)
    library, licence = folder / PLACES[system], folder / "licences" / "sdl.txt"
    assert {path for path in folder.rglob("*") if "sdl" in path.name.lower()} == {library, licence}
    assert any(library.parent.glob("panda3d.core.*"))
    assert any(library.parent.glob(f"libp3openal_audio{library.suffix}"))
    assert "Simple DirectMedia Layer" in licence.read_text(encoding="utf-8")


def test_the_linux_build_loads_it(unpacked, desktop, open_folder):
    folder, player = unpacked("linux"), Player(desktop, open_folder("home"), unprivileged=True)
    try:
        game = player.open(folder / "mazeblocks")
        loaded = psutil.Process(game.process.pid).memory_maps
        assert game.wait_until(lambda: str(folder / PLACES["linux"]) in [one.path for one in loaded()])
        assert (game.close(), game.output) == (0, "")
    finally:
        player.leave()
