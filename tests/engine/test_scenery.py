"""The backdrop of a maze world, and the baker that makes its plates."""

import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from mazeblocks.themes.plates import PLATE_SIZES, plate_file
from tests.support.folders import ROOT

pytestmark = pytest.mark.usefixtures("opengl")


def bake(*arguments):
    path = os.pathsep.join(map(str, (ROOT, ROOT / "packaging")))
    command = [sys.executable, ROOT / "packaging" / "bake.py", "scenery", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True)


def detail(image):
    grey = image.convert("L")
    return ImageStat.Stat(ImageChops.difference(grey, grey.filter(ImageFilter.BoxBlur(3)))).mean[0]


@pytest.mark.parametrize(
    ("size", "in_view", "corner"),
    [((1280, 720), (20, 250, 200, 470), (0, 0, 120, 20)), ((420, 800), (120, 700, 300, 730), (0, 0, 60, 12))],
)
def test_a_world_shows_its_scenery_and_keeps_the_corners_dark(
    mazeblocks_scene, tmp_path, size, in_view, corner
):
    shown = Image.open(mazeblocks_scene("minotaur", size).screenshot(tmp_path / "shown.png")).convert("RGB")
    red, green, _ = ImageStat.Stat(shown.crop(in_view)).mean
    assert red > 1.4 * green  # the labyrinth is rose
    assert detail(shown.crop(in_view)) > 1.2
    assert shown.crop(corner).convert("L").getextrema()[1] < 60


def test_the_baker_still_makes_the_plates_that_are_shipped(tmp_path):
    assert bake("places/tide-mill", "--sketch", tmp_path).returncode == 0
    for shape in PLATE_SIZES:
        shipped = plate_file("tide-mill", shape)
        with Image.open(shipped) as old, Image.open(tmp_path / shipped.name) as new:
            assert max(ImageStat.Stat(ImageChops.difference(old.reduce(8), new.reduce(4))).mean) < 2


def test_the_baker_lists_the_sceneries_when_it_is_given_another_name():
    refused = bake("atlantis")
    assert refused.returncode == 2
    assert "there is no 'atlantis'; choose from places/blind-alleys, places/clockwork" in refused.stderr
