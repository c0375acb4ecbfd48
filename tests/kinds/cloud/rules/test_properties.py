from collections import Counter

from hypothesis import given, settings

from mazeblocks import Game
from mazeblocks.core.grid import Side
from mazeblocks.core.level import rules_of
from mazeblocks.kinds.cloud.rules.events import Left, Stepped, Swallowed, WallChanged
from mazeblocks.kinds.cloud.rules.geometry import Edge
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS
from tests.support.clouds import random_cloud, random_turns, seeds

many = settings(max_examples=100)


def letters_on(rules, state):
    return Counter(block.letter for block in rules.blocks(state).items if block)


@many
@given(seeds)
def test_blocks_on_the_board_gone_and_queued_add_up(seed):
    rules = rules_of(random_cloud(seed))
    at_first, swallowed, left = letters_on(rules, rules.first_state), 0, 0
    for _, turn in random_turns(rules, seed):
        swallowed += sum(isinstance(event, Swallowed) for event in turn.events)
        left += sum(isinstance(event, Left) for event in turn.events)
        aboard, counters = letters_on(rules, turn.state), turn.state.contents.counters
        queue = [block for _, block in rules.queue(turn.state)]
        escaped = at_first.total() - aboard.total() - swallowed - sum(counters)
        assert aboard + Counter(block.letter for block in queue) <= at_first
        assert (escaped > 0) == turn.state.contents.escaped
        assert 0 <= escaped <= at_first["X"] - aboard["X"]
        if rules.returns:
            assert counters == tuple(
                sum(block.nature.counter == name for block in queue) for name in COUNTERS
            )
        else:
            assert (queue, sum(counters) + escaped) == ([], left)


@many
@given(seeds)
def test_no_block_crosses_a_wall_that_holds_it(seed):
    rules = rules_of(random_cloud(seed))
    for before, turn in random_turns(rules, seed):
        walls = rules.walls(before)
        open_kinds = {"gate", "straight" if len(turn.move) == 2 else "diagonal"}
        for event in turn.events:
            if isinstance(event, WallChanged):
                walls[event.edge] = event.wall
            elif isinstance(event, Stepped | Left):
                holding = {edge for edge, wall in walls.items() if wall and wall.key not in open_kinds}
                dx, dy = event.target.x - event.cell.x, event.target.y - event.cell.y
                sides = [side for side in Side if side.offset in ((dx, 0), (0, dy))]
                assert sides
                assert not any(Edge.at(event.cell, side) in holding for side in sides)
                assert not all(Edge.at(event.target, side.opposite) in holding for side in sides)


@many
@given(seeds)
def test_undo_restores_walls_counters_and_queue(seed):
    level = random_cloud(seed)
    game, reports = Game(level), []
    for _, turn in random_turns(rules_of(level), seed):
        reports.append(game.report())
        game.play(turn.move)
    last = game.report()
    for report in reversed(reports):
        game.undo()
        assert game.report() == report
    while game.redo():
        pass
    assert game.report() == last
