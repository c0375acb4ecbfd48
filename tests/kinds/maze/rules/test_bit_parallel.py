"""Each step of the bit-parallel searches, against `Puzzle.play`. One missed rule would prove a false par."""

import pytest

from mazeblocks.core.dice import Dice
from mazeblocks.core.level import rules_of
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.bitsets import first_of, moved_planes, planes_of
from mazeblocks.kinds._shifting.rules.exact import Frontier
from mazeblocks.kinds.maze.rules.lamplight.batch import Batch, Encoding
from tests.support.lamplight import random_level

seeds = pytest.mark.parametrize("seed", range(12))


def visited(maze, dice, moves=20):
    """The different states of a random game."""
    states = [maze.first_state]
    while len(states) < moves and (legal := maze.legal_moves(states[-1])):
        states.append(maze.play(states[-1], dice.pick(legal)).state)
    return list(dict.fromkeys(states))


def shifting_parts(dice):
    return {"movement": "shift", "locks": dice.below(2), "pivots": dice.below(2), "pairs": dice.below(2)}


@seeds
def test_a_lamplight_batch_lights_moves_and_wins_as_the_rules_do(seed):
    dice = Dice(seed)
    parts = shifting_parts(dice) if seed % 2 else {"locks": dice.below(2)}
    parts |= {"lamp": seed % 3 == 1, "frost": dice.below(3)}
    maze = rules_of(random_level(dice, 4, 3, powered=seed % 3 > 0, stops=dice.below(3), keys=1, **parts))
    encoding, first = Encoding(maze, (4, 3)), maze.first_state.layout
    states = {encoding.node(one)[1]: one for one in visited(maze, dice) if one.layout.links == first.links}
    batch = Batch(encoding, first.links, list(states), Budget())
    children = {position: {} for position in states}
    for permutation, allowed, moved in batch.children():
        for parent, child in zip(batch.members(allowed), moved, strict=True):
            children[parent][permutation.move] = encoding.state((permutation.links, child))

    for position, state in states.items():
        lit = {
            first.pieces.cell(at)
            for at, boards in enumerate(batch.light.lit)
            if position in batch.members(boards)
        }
        after = {move: maze.play(state, move).state for move in maze.legal_moves(state)}
        assert lit == maze.reach(state)
        assert (position in batch.members(batch.won())) == maze.is_won(state)
        assert children[position].items() <= after.items()
        assert all(after[move] == state for move in after.keys() - children[position].keys())
        if not maze.is_won(state):
            assert (position in batch.members(batch.one_move_from_winning())) == any(
                map(maze.is_won, after.values())
            )


@seeds
def test_a_frontier_holds_the_boards_that_the_rules_reach(seed):
    dice = Dice(seed)
    maze = rules_of(random_level(dice, 4, 3, powered=False, **shifting_parts(dice)))
    frontier, layer, seen = Frontier(maze.fixed_parts, maze.first_state), {maze.first_state}, set()
    for _ in range(2):
        seen |= layer
        layer = {maze.play(state, move).state for state in layer for move in maze.legal_moves(state)} - seen
        frontier.advance(Budget())
        held = {(links, board) for links, boards in frontier.layer.items() for board in boards}
        assert held == {(state.links, bytes(state.pieces.items)) for state in layer}


def test_the_shift_goal_finds_a_winner_exactly_where_the_rules_do():
    outcomes = set()
    for dice in map(Dice, range(12)):
        maze = rules_of(random_level(dice, 4, 3, powered=False, **shifting_parts(dice)))
        links = maze.first_state.links
        states = [state for state in visited(maze, dice, 6) if state.links == links]
        planes = planes_of([bytes(state.pieces.items) for state in states], maze.target.features, 12)
        for move in maze.fixed_parts.moves(links):
            won = [maze.status(maze.play(state, str(move)).state) == "won" for state in states]
            winners = maze.target.met(moved_planes(planes, move.places), (1 << len(states)) - 1)
            assert won[first_of(winners, len(states))] if winners else not any(won)
            outcomes.add(any(won))
    assert outcomes == {True, False}
