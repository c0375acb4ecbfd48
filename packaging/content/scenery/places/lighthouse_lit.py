"""The lighthouse, once the last puzzle has lit it."""

from functools import partial

from content.scenery.places import lighthouse

LIGHTING = lighthouse.LIGHTING
build = partial(lighthouse.build, lit=True)
