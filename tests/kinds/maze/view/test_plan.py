"""How a step of the plan is drawn."""

from dataclasses import replace

from mazeblocks.core.grid import Cell
from mazeblocks.core.plan import PlanStep
from mazeblocks.kinds.maze.play import drawing
from mazeblocks.kinds.maze.view.entities import maze_entities
from mazeblocks.kinds.maze.view.plan import plan_specs
from mazeblocks.kinds.maze.view.rooms import GhostRoom
from mazeblocks.ui.toolkit.viewpoint import WALL_TOP
from tests.support.screens import GameDriver

LEVEL = 'start = "0,1"\ngoal = "2,1"\nstops = ["1,1"]\nfrost = ["0,0"]\nrooms = ["E NS EW", "E NS NS"]'
WAY = Cell(0, 0), Cell(1, 0), Cell(2, 0)


def test_a_snowflake_creeps_up_to_the_room_which_lifts_clear():
    picture, step = GameDriver(LEVEL).picture, PlanStep("ice", "", WAY[-1:], trail=WAY)
    flakes, lifts = [], []
    for moment in (0, 0.2, 0.6):
        specs = plan_specs(picture, step, moment).values()
        flakes += [spec.spot[0] for spec in specs if spec.art and spec.art.icon is drawing.snowflake]
        lifts.append(max(spec.height for spec in specs if spec.entity is GhostRoom) - WALL_TOP)
    assert flakes[0] == 0 < flakes[1] < flakes[2] < 2
    assert lifts[0] == 0 < lifts[2]
    assert plan_specs(picture, step._replace(trail=()), 0.5)


def test_ghosts_lie_under_the_markers_and_arrows_over_them():
    step = PlanStep("bring", "", (Cell(1, 1), Cell(2, 1)))
    specs = maze_entities(replace(GameDriver(LEVEL).picture, plan_step=(step, 0.5)), True)
    markers = [specs[key].model[0].order for key in ("goal", "start", "seal", ("stop", (1, 1)))]
    plan = [spec for key, spec in specs.items() if key[0] == "plan"]
    assert max(spec.model[0].order for spec in plan if spec.entity is GhostRoom) < min(markers)
    assert min(spec.model[0].order for spec in plan if spec.art) > max(markers)
