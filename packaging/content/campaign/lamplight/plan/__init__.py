"""The six lamplight worlds."""

from content.campaign.lamplight.plan.deep_mine import DEEP_MINE
from content.campaign.lamplight.plan.first_light import FIRST_LIGHT
from content.campaign.lamplight.plan.keep import KEEP
from content.campaign.lamplight.plan.observatory import OBSERVATORY
from content.campaign.lamplight.plan.tide_mill import TIDE_MILL
from content.campaign.lamplight.plan.waystones import WAYSTONES

LAMPLIGHT_WORLDS = (FIRST_LIGHT, WAYSTONES, KEEP, DEEP_MINE, TIDE_MILL, OBSERVATORY)
