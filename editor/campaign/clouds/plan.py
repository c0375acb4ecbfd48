"""The outline of the four cloud worlds: what each level is about, with which pieces, at what size and par."""

from functools import partial

from campaign.clouds.recipe import CloudRecipe
from campaign.outline import WorldPlan

_tilting = partial(CloudRecipe, diagonal=True)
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
                "First Drops", (2, 2), 1, "R R", ("any turn",), open_board=True, limited=False, tutorial=True
            ),
            CloudRecipe("Rain Barrel", (3, 3), 2, "R R", ("solid",), limited=False),
            CloudRecipe("After You", (3, 3), 2, "R R R", ("blocking",), limited=False),
            CloudRecipe("Brief Shower", (3, 3), 3, "R R R", ("solid",)),
            CloudRecipe("Just Enough", (3, 3), 3, "R R R R", ("exactness",)),
            CloudRecipe("Drizzle", (4, 3), 4, "R R R R", ("blocking",)),
            CloudRecipe("Rain Gauge", (4, 4), 4, "R R R R R R", ("exactness", "blocking")),
            CloudRecipe("Steady Rain", (4, 4), 5, "R R R R R", ("blocking",)),
            CloudRecipe("Downpour", (5, 4), 6, "R R R R R R R", ("blocking",)),
            CloudRecipe("Cloudburst", (5, 5), 7, "R R R R R R R", ("exactness", "blocking")),
        ),
    ),
    WorldPlan(
        "31-slanting-rain",
        "Slanting Rain",
        "slanting-rain",
        "Rain seldom falls straight down. Wind drives it aslant, and a storm's updraughts "
        "can carry drops so high that they freeze into hail.",
        (
            _tilting(
                "Crosswind", (3, 3), 1, "R R R R", ("tilting",), open_board=True, limited=False, tutorial=True
            ),
            _tilting("Windowpane", (3, 3), 2, "R R", ("gliding", "tilting"), limited=False),
            _tilting("Sidestep", (3, 3), 2, "L R R", ("L",)),
            _tilting("Shutters", (3, 3), 2, "R R R", ("straight",), "straight straight"),
            _tilting("Louvres", (3, 3), 3, "R R R", ("diagonal",), "diagonal diagonal"),
            _tilting("Thin Crust", (3, 3), 3, "R R R", ("brittle",), "brittle brittle"),
            _tilting("Sluice", (3, 3), 3, "R R R", ("gate",), "gate gate"),
            _tilting("Updraught", (3, 3), 3, "R R R", ("trampoline",), "trampoline"),
            _tilting("Dry Air", (3, 3), 3, "R R R R", ("sponge",), "sponge sponge"),
            _tilting("Plumb Line", (3, 3), 3, "O O R", ("O", "tilting")),
            _tilting("Driving Rain", (3, 3), 3, "D D R", ("D",)),
            _tilting("Heavy Drops", (3, 3), 3, "T T R", ("T",)),
            _tilting("Clinging Dew", (3, 3), 3, "K R R", ("K",)),
            _tilting("Under Pressure", (3, 3), 3, "P R R", ("P",)),
            _tilting("Hailstone", (3, 3), 3, "I R R R", ("I",)),
            _tilting("Acid Rain", (4, 3), 3, "X R R R", ("X",)),
            _tilting("Squall Line", (4, 3), 4, "O D R R R", ("O", "D"), "straight diagonal"),
            _tilting("Sleet", (4, 4), 4, "I L R R R", ("I", "L", "brittle"), "brittle brittle"),
            _tilting("Monsoon", (4, 4), 4, "K P R R R", ("K", "P", "gate"), "gate gate"),
            _tilting("Supercell", (5, 5), 5, "X T R R", ("X", "T", "trampoline"), "trampoline sponge sponge"),
        ),
    ),
    WorldPlan(
        "32-water-cycle",
        "Water Cycle",
        "water-cycle",
        "What falls comes back. The sun lifts water from sea and soil, "
        "and it stays in the air for about nine days before it rains again.",
        (
            _returning("Round Trip", (3, 2), 2, "R R R", ("returning",), limited=False, tutorial=True),
            _returning("Evaporation", (3, 3), 3, "R R R R", ("returning",)),
            _returning("Morning Mist", (4, 3), 4, "R R R R R", ("returning", "blocking")),
            _returning("Spring Thaw", (4, 4), 5, "I R R R R", ("returning", "brittle"), "brittle brittle"),
            _returning("Rainy Season", (4, 4), 6, "T R R R R R", ("returning", "T", "gate"), "gate"),
        ),
    ),
    WorldPlan(
        "33-warming-sky",
        "Warming Sky",
        "warming-sky",
        "CO2 traps heat, and air holds about 7% more water for each degree Celsius that it warms, "
        "so a warmer sky brings heavier downpours.",
        (
            CloudRecipe(
                "Rising Air", (3, 3), 1, "G R", ("G",), limited=False, counters="water co2", tutorial=True
            ),
            CloudRecipe("Thermal", (3, 3), 3, "H H R R", ("H",), counters="water heat"),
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
        ),
    ),
)
