from mazeblocks import load_level, solve
from mazeblocks.core.level import rules_of
from mazeblocks.core.solution import Solution
from mazeblocks.play.ways import SolutionCache


def test_a_step_off_an_unproved_way_can_be_taken_back_onto_it():
    level = load_level("classic")
    maze, way = rules_of(level), solve(level).moves
    ways = SolutionCache(maze)
    ways.learn(maze.first_state, Solution.bounded(way, 1))
    astray = maze.play(maze.first_state, "1,2:E").state
    ways.borrow(astray)
    assert (ways.answer(astray).moves, ways.answer(astray).proved) == (["1,2:E", *way], False)
