"""The outline of the four cloud worlds: what each level is about, with which pieces, at what size and par."""

from dataclasses import dataclass

from tools.worlds import id_for


@dataclass(frozen=True)
class Recipe:
    name: str
    size: tuple[int, int]
    par: int
    blocks: str
    ideas: tuple[str, ...]  # each must be needed, as `needs.py` tests it
    walls: str = ""  # the special ones
    open_board: bool = False
    limited: bool = True
    counters: str = "water"

    @property
    def id(self) -> str:
        return id_for(self.name)


@dataclass(frozen=True)
class WorldPlan:
    folder: str
    name: str
    about: str
    recipes: tuple[Recipe, ...]  # the first is the world's tutorial
    diagonal: bool = False
    returns: bool = False


WORLDS = (
    WorldPlan(
        "30-first-rain",
        "First Rain",
        "A cloud's droplets are too light to fall. It takes about a million of them, "
        "merged into one, to make a raindrop.",
        (
            Recipe("First Drops", (2, 2), 1, "R R", ("any turn",), open_board=True, limited=False),
            Recipe("Rain Barrel", (3, 3), 2, "R R", ("solid",), limited=False),
            Recipe("After You", (3, 3), 2, "R R R", ("blocking",), limited=False),
            Recipe("Brief Shower", (3, 3), 3, "R R R", ("solid",)),
            Recipe("Just Enough", (3, 3), 3, "R R R R", ("exactness",)),
            Recipe("Drizzle", (4, 3), 4, "R R R R", ("blocking",)),
            Recipe("Rain Gauge", (4, 4), 4, "R R R R R R", ("exactness", "blocking")),
            Recipe("Steady Rain", (4, 4), 5, "R R R R R", ("blocking",)),
            Recipe("Downpour", (5, 4), 6, "R R R R R R R", ("blocking",)),
            Recipe("Cloudburst", (5, 5), 7, "R R R R R R R", ("exactness", "blocking")),
        ),
    ),
    WorldPlan(
        "31-slanting-rain",
        "Slanting Rain",
        "Rain seldom falls straight down. Wind drives it aslant, and a storm's updraughts "
        "can carry drops so high that they freeze into hail.",
        (
            Recipe("Crosswind", (3, 3), 1, "R R R R", ("tilting",), open_board=True, limited=False),
            Recipe("Windowpane", (3, 3), 2, "R R", ("gliding", "tilting"), limited=False),
            Recipe("Sidestep", (3, 3), 2, "L R R", ("L",)),
            Recipe("Shutters", (3, 3), 2, "R R R", ("straight",), "straight straight"),
            Recipe("Louvres", (3, 3), 3, "R R R", ("diagonal",), "diagonal diagonal"),
            Recipe("Thin Crust", (3, 3), 3, "R R R", ("brittle",), "brittle brittle"),
            Recipe("Sluice", (3, 3), 3, "R R R", ("gate",), "gate gate"),
            Recipe("Updraught", (3, 3), 3, "R R R", ("trampoline",), "trampoline"),
            Recipe("Dry Air", (3, 3), 3, "R R R R", ("sponge",), "sponge sponge"),
            Recipe("Plumb Line", (3, 3), 3, "O O R", ("O", "tilting")),
            Recipe("Driving Rain", (3, 3), 3, "D D R", ("D",)),
            Recipe("Heavy Drops", (3, 3), 3, "T T R", ("T",)),
            Recipe("Clinging Dew", (3, 3), 3, "K R R", ("K",)),
            Recipe("Under Pressure", (3, 3), 3, "P R R", ("P",)),
            Recipe("Hailstone", (3, 3), 3, "I R R R", ("I",)),
            Recipe("Acid Rain", (4, 3), 3, "X R R R", ("X",)),
            Recipe("Squall Line", (4, 3), 4, "O D R R R", ("O", "D"), "straight diagonal"),
            Recipe("Sleet", (4, 4), 4, "I L R R R", ("I", "L", "brittle"), "brittle brittle"),
            Recipe("Monsoon", (4, 4), 4, "K P R R R", ("K", "P", "gate"), "gate gate"),
            Recipe("Supercell", (5, 5), 5, "X T R R", ("X", "T", "trampoline"), "trampoline sponge sponge"),
        ),
        diagonal=True,
    ),
    WorldPlan(
        "32-water-cycle",
        "Water Cycle",
        "What falls comes back. The sun lifts water from sea and soil, "
        "and it stays in the air for about nine days before it rains again.",
        (
            Recipe("Round Trip", (3, 2), 2, "R R R", ("returning",), limited=False),
            Recipe("Evaporation", (3, 3), 3, "R R R R", ("returning",)),
            Recipe("Morning Mist", (4, 3), 4, "R R R R R", ("returning", "blocking")),
            Recipe("Spring Thaw", (4, 4), 5, "I R R R R", ("returning", "brittle"), "brittle brittle"),
            Recipe("Rainy Season", (4, 4), 6, "T R R R R R", ("returning", "T", "gate"), "gate"),
        ),
        returns=True,
    ),
    WorldPlan(
        "33-warming-sky",
        "Warming Sky",
        "CO2 traps heat, and air holds about 7% more water for each degree Celsius that it warms, "
        "so a warmer sky brings heavier downpours.",
        (
            Recipe("Rising Air", (3, 3), 1, "G R", ("G",), limited=False, counters="water co2"),
            Recipe("Thermal", (3, 3), 3, "H H R R", ("H",), counters="water heat"),
            Recipe("Carbon Budget", (4, 3), 4, "G G R R R", ("G", "restraint"), counters="water co2"),
            Recipe(
                "Heat Dome",
                (4, 4),
                5,
                "H H G R R",
                ("H", "trampoline"),
                "trampoline",
                counters="water co2 heat",
            ),
            Recipe(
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
