"""The outline of the three worlds whose boards tilt. Each piece has a lesson, and then a second level."""

from functools import partial

from content.campaign.clouds.recipe import CloudRecipe
from content.campaign.outline import WorldPlan

_tilting = partial(CloudRecipe, diagonal=True)
_decisive = partial(_tilting, decisive=True)

STORM_WORLDS = (
    WorldPlan(
        "31-slanting-rain",
        "Slanting Rain",
        "slanting-rain",
        "Rain seldom falls straight down. Wind drives it aslant, and the smaller a drop is, "
        "the farther it drifts before it lands.",
        (
            _tilting(
                "Crosswind",
                (3, 3),
                1,
                "R R R R",
                ("tilting",),
                open_board=True,
                limited=False,
                tutorial=True,
                lesson="Turn a corner down, and the rain falls aslant.",
            ),
            _tilting(
                "Windowpane",
                (3, 3),
                2,
                "R R",
                ("gliding", "tilting"),
                limited=False,
                lesson="On a tilted board, drops glide along walls.",
            ),
            _tilting(
                "Sidestep",
                (3, 3),
                2,
                "L R R",
                ("L",),
                lesson="A slider slips aside when another block is in its way.",
            ),
            _decisive("Slipstream", (4, 3), 3, "L L R R", ("L",)),
            _tilting(
                "Shutters",
                (3, 3),
                2,
                "R R R",
                ("straight",),
                "straight straight",
                lesson="These walls sink while the board is tilted.",
            ),
            _decisive("Storm Door", (4, 3), 3, "R R R R", ("straight",), "straight"),
            _tilting(
                "Louvres",
                (3, 3),
                3,
                "R R R",
                ("diagonal",),
                "diagonal diagonal",
                lesson="These walls stand only while the board is tilted.",
            ),
            _decisive("Windbreak", (4, 3), 3, "R R R R", ("diagonal",), "diagonal"),
            _tilting(
                "Plumb Line",
                (3, 3),
                3,
                "O O R",
                ("O", "tilting"),
                lesson="A square drop stays put while the board is tilted.",
            ),
            _decisive("Dead Calm", (4, 3), 3, "O O R R", ("O", "tilting")),
            _tilting(
                "Driving Rain",
                (3, 3),
                3,
                "D D R",
                ("D",),
                lesson="A slant drop moves only while the board is tilted.",
            ),
            _decisive("Sea Spray", (4, 3), 4, "D D R R", ("D",)),
            _tilting("Squall Line", (4, 3), 4, "O D R R R", ("O", "D"), "straight diagonal"),
            _tilting("Gale Force", (4, 3), 5, "O D R R", ("D",), challenge=True),
        ),
    ),
    WorldPlan(
        "32-thunderhead",
        "Thunderhead",
        "thunderhead",
        "A thundercloud can tower over ten kilometres high. Its updraughts throw rain back up, "
        "and dry air below can drink it before it lands.",
        (
            _tilting(
                "Thin Crust",
                (3, 3),
                3,
                "R R R",
                ("brittle",),
                "brittle brittle",
                lesson="A brittle wall holds one drop, and then is gone.",
            ),
            _decisive("Breaking Point", (4, 3), 3, "R R R R", ("brittle",), "brittle brittle"),
            _decisive(
                "Trapdoor",
                (3, 3),
                2,
                "R R R",
                ("gate",),
                "gate",
                lesson="A gate lets one drop through, and then shuts for good.",
            ),
            _decisive("Floodgate", (4, 3), 3, "R R R R", ("gate",), "gate"),
            _tilting("Sluice", (3, 3), 3, "R R R", ("gate",), "gate gate"),
            _tilting(
                "Updraught",
                (3, 3),
                3,
                "R R R",
                ("trampoline",),
                "trampoline",
                lesson="A trampoline reverses a drop: what fell now rises.",
            ),
            _decisive("Anvil Top", (4, 3), 3, "R R R R", ("trampoline",), "trampoline"),
            _tilting(
                "Dry Air",
                (3, 3),
                3,
                "R R R R",
                ("sponge",),
                "sponge sponge",
                lesson="A sponge soaks up the drop that bumps it.",
            ),
            _decisive("Virga", (4, 3), 4, "R R R R", ("sponge",), "sponge sponge"),
            _tilting("Heavy Drops", (3, 3), 3, "T T R", ("T",), lesson="A thick drop takes one step a turn."),
            _decisive("Slow Thunder", (4, 3), 4, "T T R", ("T",)),
            _tilting(
                "Eye of the Storm",
                (4, 3),
                6,
                "T T R R",
                ("T", "tilting"),
                challenge=True,
            ),
        ),
    ),
    WorldPlan(
        "33-cold-front",
        "Cold Front",
        "cold-front",
        "Cold air wedges under warm air and heaves it up. Along that front come sudden rain, "
        "hail and sleet, and behind it a clear, cold sky.",
        (
            _tilting(
                "Clinging Dew",
                (3, 3),
                3,
                "K R R",
                ("K",),
                lesson="A sticky drop stays put while a raindrop is beside it.",
            ),
            _decisive("Hoar Frost", (4, 3), 3, "K K R R", ("K",)),
            _tilting(
                "Under Pressure",
                (3, 3),
                3,
                "P R R",
                ("P",),
                lesson="A pressed drop moves only with a raindrop right above it.",
            ),
            _decisive("Isobars", (4, 3), 3, "P P R R", ("P",)),
            _tilting(
                "Hailstone", (3, 3), 3, "I R R R", ("I",), lesson="Ice falls, but never leaves the board."
            ),
            _decisive("Black Ice", (4, 3), 3, "I R R R", ("I",)),
            _tilting(
                "Acid Rain",
                (4, 3),
                3,
                "X R R R",
                ("X",),
                lesson="Keep the pollutant in. If it leaves, you lose.",
            ),
            _decisive("Smog", (4, 3), 4, "X X R R", ("X",)),
            _tilting("Sleet", (4, 4), 4, "I L R R R", ("I", "L", "brittle"), "brittle brittle"),
            _tilting("Monsoon", (4, 4), 4, "K P R R R", ("K", "P", "gate"), "gate gate"),
            _tilting("Supercell", (5, 5), 5, "X T R R", ("X", "T", "trampoline"), "trampoline sponge sponge"),
            _tilting("Whiteout", (4, 3), 5, "I K R R", ("K",), challenge=True),
        ),
    ),
)
