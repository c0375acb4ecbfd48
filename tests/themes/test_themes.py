"""The themes' data and baked plates."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from mazeblocks.store.library import shipped_worlds
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.materials import Material, material_file
from mazeblocks.themes.plates import PLATE_SIZES, SceneryPlate, fold_for, plate_file
from mazeblocks.themes.sounds import music_file
from mazeblocks.themes.theme import FLOOD, GOLD, theme_named, theme_names, with_lighthouse_lit
from tests.support.folders import ROOT
from tests.support.pictures import luminance

THEMES = [theme_named(name) for name in theme_names()]
SCENIC = [theme for theme in THEMES if theme.scenery]
SCENERIES = sorted({one.scenery for theme in SCENIC for one in (theme, with_lighthouse_lit(theme))})
WINDOWS = [
    (320, 320),
    (420, 800),
    (320, 1200),
    (680, 800),
    (800, 600),
    (1280, 720),
    (3440, 1440),
    (5120, 1440),
]


def name_of(theme):
    return theme.name


def contrast(light, dark):
    """WCAG's ratio, which is all that is left in greyscale. Under 1 if `light` is the darker."""
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def test_contrast_is_measured_as_wcag_does():
    assert contrast(rgb(0xFFFFFF), rgb(0)) == pytest.approx(21)
    assert contrast(rgb(0xFFFFFF), rgb(0x767676)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", THEMES, ids=name_of)
def test_a_theme_has_its_music_and_a_line_in_the_manual(theme):
    assert music_file(theme.music).is_file()
    assert f"`{theme.name}`" in (ROOT / "docs/designers/themes.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("theme", SCENIC, ids=name_of)
def test_a_palette_reads_in_greyscale(theme):
    palette = theme.palette
    assert contrast(palette.floor, palette.block) > 5.5
    assert contrast(FLOOD, palette.block) > 3.5
    assert contrast(GOLD, palette.block) > 5
    assert contrast(palette.floor, FLOOD) > 1.35
    assert contrast(palette.floor, palette.shutter) > 2
    assert contrast(palette.shutter, palette.block) > 1.7
    plinth = palette.block.mixed(rgb(0), 0.44)  # as plinth.frag darkens it
    assert contrast(palette.glow, plinth) > 1.3  # the board stands out from its air
    assert contrast(palette.label, palette.mist) > 4.5


def test_every_shipped_world_names_a_theme_and_each_maze_world_has_a_scenery_of_its_own():
    worlds = shipped_worlds()
    assert {world.theme for world in worlds} <= set(theme_names())
    mazes = [world for world in worlds if world.entries[0].level.kind == "maze" and world.theme != "classic"]
    sceneries = [theme_named(world.theme).scenery for world in mazes]
    assert all(sceneries)
    assert len(set(sceneries)) == len(sceneries) >= 9
    assert theme_named("classic").scenery is None


def test_each_maze_world_has_a_material_of_its_own_and_none_is_left_over():
    by_scenery = {theme.scenery: theme.material for theme in SCENIC}
    assert len(set(by_scenery.values())) == len(by_scenery)
    files = set(material_file("ice").parent.iterdir())
    assert files == {material_file(name) for name in ("ice", *(theme.material for theme in THEMES))}


@pytest.mark.parametrize(("cell", "side"), [(400, 512), (150, 256), (80, 128), (20, 64)])
def test_a_material_is_loaded_at_about_the_size_that_it_is_shown(cell, side):
    assert Material("brick", icy=True).for_cells_of(cell).paint().size == (side, side)


def test_the_plates_are_those_that_themes_name_and_code_makes():
    files = {plate_file(scenery, shape): size for scenery in SCENERIES for shape, size in PLATE_SIZES.items()}
    assert set(plate_file("any", "wide").parent.iterdir()) == set(files)
    for file, size in files.items():
        with Image.open(file) as image:
            assert (image.format, image.mode, image.size) == ("JPEG", "RGB", size)
        assert file.stat().st_size < 300_000
    places = (ROOT / "packaging" / "content" / "scenery" / "places").glob("[!_]*.py")
    assert sorted(place.stem.replace("_", "-") for place in places) == SCENERIES


def test_sceneries_differ_in_form_and_not_only_in_colour():
    def edges(scenery):
        grey = SceneryPlate(scenery, "wide", 2688, 8).paint().convert("L")
        found = ImageChops.difference(grey, grey.filter(ImageFilter.BoxBlur(2)))
        typical = ImageStat.Stat(found).mean[0]
        return found.point(lambda strength: 255 * (strength > 2 * typical))

    forms = {scenery: edges(scenery) for scenery in SCENERIES}
    for one, other in combinations({theme.scenery for theme in SCENIC}, 2):
        shared, either = (
            ImageStat.Stat(blend(forms[one], forms[other])).sum[0]
            for blend in (ImageChops.darker, ImageChops.lighter)
        )
        assert shared / either < 0.4, (one, other)


@pytest.mark.parametrize(("width", "height"), WINDOWS)
def test_a_plate_covers_any_window_without_stretching(width, height):
    plate = SceneryPlate.covering("keep", width, height)
    image, (across, down) = plate.paint(), plate.size_over(width, height)
    assert min(across - width - 2 * fold_for(width, height), down - height) > -1e-6
    assert across / down == pytest.approx(image.width / image.height)
    assert down / image.height >= 0.5 or plate.reduction == 4  # no more pixels than it needs
    assert down / image.height <= 1.05 or width > 3440  # and no blur


def test_resizing_a_window_a_little_keeps_its_plate():
    assert len({SceneryPlate.covering("keep", width, 720) for width in range(1000, 1400)}) <= 5
