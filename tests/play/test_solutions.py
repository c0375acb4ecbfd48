from mazeblocks import load_level, solve
from mazeblocks.core.history import History
from mazeblocks.core.solution import Solution
from mazeblocks.play.solutions import SolutionCache
from tests.support.runners import ManualRunner


def test_a_step_off_an_unproved_solution_can_be_taken_back_onto_it():
    history = History(load_level("classic"))
    maze, moves = history.puzzle, solve(history.level).moves
    solutions = SolutionCache(history, ManualRunner())
    solutions.add(maze.first_state, Solution.bounded(moves, 1))
    astray = maze.play(maze.first_state, "1,2:E").state
    solutions.search(astray, 1)
    assert (solutions.get(astray).moves, solutions.get(astray).proved) == (["1,2:E", *moves], False)
