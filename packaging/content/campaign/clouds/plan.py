"""The outline of the cloud worlds: what each level is about, with which pieces, at what size and par."""

from functools import partial

from content.campaign.clouds.recipe import CloudRecipe
from content.campaign.clouds.storms import STORM_WORLDS
from content.campaign.outline import WorldPlan

_returning = partial(CloudRecipe, returns=True)

CLOUD_WORLDS = (
    WorldPlan(
        "30-first-rain",
        "First Rain",
        "first-rain",
        "A cloud's droplets are too light to fall. It takes about a million of them, "
        "merged into one, to make a raindrop.",
        (
            CloudRecipe(
                "First Drops",
                (2, 2),
                1,
                "R R",
                ("any turn",),
                open_board=True,
                limited=False,
                tutorial=True,
                lesson="Turn the board, and the drops fall out.",
            ),
            CloudRecipe(
                "Rain Barrel",
                (3, 3),
                2,
                "R R",
                ("solid",),
                limited=False,
                lesson="Walls hold drops in. Turn a gap downwards.",
            ),
            CloudRecipe(
                "After You",
                (3, 3),
                2,
                "R R R",
                ("blocking",),
                limited=False,
                lesson="The upper of two stacked drops stays behind when the lower one falls.",
            ),
            CloudRecipe(
                "Brief Shower",
                (3, 3),
                3,
                "R R R",
                ("solid",),
                lesson="Turns are limited now. Plan before you turn.",
            ),
            CloudRecipe(
                "Just Enough",
                (3, 3),
                3,
                "R R R R",
                ("exactness",),
                lesson="Let out exactly the rain asked for, and keep the rest in.",
            ),
            CloudRecipe("Drizzle", (4, 3), 4, "R R R R", ("blocking",)),
            CloudRecipe("Rain Gauge", (4, 4), 4, "R R R R R R", ("exactness", "blocking")),
            CloudRecipe("Steady Rain", (4, 4), 5, "R R R R R", ("blocking",)),
            CloudRecipe("Downpour", (5, 4), 6, "R R R R R R R", ("blocking",)),
            CloudRecipe("Cloudburst", (5, 5), 7, "R R R R R R R", ("exactness", "blocking")),
            CloudRecipe("Last Drop", (5, 4), 7, "R R R R R R R", ("exactness", "blocking"), challenge=True),
        ),
    ),
    *STORM_WORLDS,
    WorldPlan(
        "34-water-cycle",
        "Water Cycle",
        "water-cycle",
        "What falls comes back. The sun lifts water from sea and soil, "
        "and it stays in the air for about nine days before it rains again.",
        (
            _returning(
                "Round Trip",
                (3, 2),
                2,
                "R R R",
                ("returning",),
                limited=False,
                tutorial=True,
                lesson="Rain that has left comes back to its cell, if that is empty.",
            ),
            _returning("Dew Point", (3, 3), 3, "R R R", ("returning",), decisive=True),
            _returning("Evaporation", (3, 3), 3, "R R R R", ("returning",)),
            _returning("Morning Mist", (4, 3), 4, "R R R R R", ("returning", "blocking")),
            _returning("Spring Thaw", (4, 4), 5, "I R R R R", ("returning", "brittle"), "brittle brittle"),
            _returning("Rainy Season", (4, 4), 6, "T R R R R R", ("returning", "T", "gate"), "gate"),
            _returning("Groundwater", (4, 4), 8, "R R R R R", ("returning", "blocking"), challenge=True),
        ),
    ),
    WorldPlan(
        "35-warming-sky",
        "Warming Sky",
        "warming-sky",
        "CO2 traps heat, and air holds about 7% more water for each degree Celsius that it warms, "
        "so a warmer sky brings heavier downpours.",
        (
            CloudRecipe(
                "Rising Air",
                (3, 3),
                1,
                "G R",
                ("G",),
                limited=False,
                counters="water co2",
                tutorial=True,
                lesson="CO2 rises, one cell a turn.",
            ),
            CloudRecipe(
                "Thermal",
                (3, 3),
                3,
                "H H R R",
                ("H",),
                counters="water heat",
                lesson="Warm air rises too, and counts as heat when it leaves.",
            ),
            CloudRecipe("Carbon Budget", (4, 3), 4, "G G R R R", ("G", "restraint"), counters="water co2"),
            CloudRecipe(
                "Heat Dome",
                (4, 4),
                5,
                "H H G R R",
                ("H", "trampoline"),
                "trampoline",
                counters="water co2 heat",
            ),
            CloudRecipe(
                "Greenhouse",
                (5, 5),
                6,
                "G G H H R R R",
                ("G", "H", "restraint", "sponge"),
                "sponge sponge",
                counters="water co2 heat",
            ),
            CloudRecipe(
                "Tipping Point",
                (4, 4),
                8,
                "G G H R R",
                ("G", "H", "restraint"),
                counters="water co2 heat",
                challenge=True,
            ),
        ),
    ),
)
