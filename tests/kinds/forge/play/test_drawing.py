from itertools import combinations

from PIL import ImageChops, ImageStat

from mazeblocks.kinds.forge.play.drawing import ingot_file, resized
from mazeblocks.kinds.forge.rules.metals import METALS


def test_every_two_metals_differ_in_outline_even_when_small():
    outlines = [resized(ingot_file(metal), 24).getchannel("A") for metal in METALS]
    for first, second in combinations(outlines, 2):
        assert ImageStat.Stat(ImageChops.difference(first, second)).mean[0] > 0.03 * 255
