"""The six lamplight worlds."""

from campaign.lamplight.plan.deep_mine import DEEP_MINE
from campaign.lamplight.plan.first_light import FIRST_LIGHT
from campaign.lamplight.plan.keep import KEEP
from campaign.lamplight.plan.observatory import OBSERVATORY
from campaign.lamplight.plan.tide_mill import TIDE_MILL
from campaign.lamplight.plan.waystones import WAYSTONES

LAMPLIGHT_WORLDS = (FIRST_LIGHT, WAYSTONES, KEEP, DEEP_MINE, TIDE_MILL, OBSERVATORY)
