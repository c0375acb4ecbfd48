"""Cloud levels for tests: written in a line, or random."""

from hypothesis import strategies as st

from mazeblocks import Game
from mazeblocks.core.dice import Dice
from mazeblocks.core.kind import level_from_table
from mazeblocks.kinds.cloud.rules.geometry import lattice_of
from mazeblocks.kinds.cloud.rules.pieces import CODES, Wall


def cloud(rows, target=None, **keys):
    """`rows` has `/` between rows. A kind of wall is a key too, with spaces between its edges."""
    walls = {wall.key: keys.pop(wall.key).split() for wall in Wall if isinstance(keys.get(wall.key), str)}
    keys.setdefault("diagonal", keys.pop("tilts", False))
    table = {"kind": "cloud", "blocks": rows.split("/"), "walls": walls, "target": target or {"water": 99}}
    return level_from_table(table | keys)


def played(level, moves):
    game = Game(level)
    for move in moves.split():
        game.play(move)
    return game


def rows_of(game):
    return "/".join(" ".join(row) for row in game.board)


def random_cloud(seed, largest=5):
    """Any block and any wall, with a target that is often out of reach so that games go on."""
    dice = Dice(seed)
    width, height = 2 + dice.below(largest - 1), 1 + dice.below(largest)
    pieces = ["."] * 40 + ["R"] * 10 + list(map(str, CODES))
    walls = {}
    for edge in (lattice := lattice_of(width, height)).edges:
        if dice.below(100) < (80 if lattice.on_rim(edge) else 30):
            walls.setdefault(dice.pick([*Wall, *[Wall.SOLID] * 5]).key, []).append(str(edge))
    table = {
        "kind": "cloud",
        "blocks": [[dice.pick(pieces) for _ in range(width)] for _ in range(height)],
        "walls": walls,
        "target": {"water": 1 + dice.below(4)} | dice.pick([{}, {}, {"co2": [0, 1]}, {"heat": 1}]),
        "diagonal": dice.below(2) == 0,
        "returns": dice.below(2) == 0,
    }
    return level_from_table(table | dice.pick([{}, {"turns": 2 + dice.below(6)}]))


seeds = st.integers(0, 2**32)


def random_turns(rules, seed, most=12):
    """Each turn of a random game, with the state before it."""
    dice, state = Dice(seed), rules.first_state
    for _ in range(most):
        if moves := rules.legal_moves(state):
            turn = rules.play(state, dice.pick(moves))
            yield state, turn
            state = turn.state
