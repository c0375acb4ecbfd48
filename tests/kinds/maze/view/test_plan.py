"""How a step of the plan is drawn."""

from dataclasses import replace

from mazeblocks.core.grid import Cell
from mazeblocks.core.plan import PlanStep
from mazeblocks.kinds.maze.view.entities import maze_entities
from mazeblocks.kinds.maze.view.plan import plan_specs
from mazeblocks.kinds.maze.view.rooms import GhostRoom
from tests.support.screens import GameDriver

LEVEL = 'start = "0,1"\ngoal = "2,1"\nstops = ["1,1"]\nfrost = ["0,0"]\nrooms = ["E NS EW", "E NS NS"]'


def test_the_frost_nudge_marks_one_room_and_does_not_give_its_place_away():
    step = PlanStep("ice", "", (Cell(2, 0),), ("ice", Cell(1, 1)))
    specs = plan_specs(GameDriver(LEVEL).picture, step, 0.5).values()
    assert {(round(spec.spot[0]), round(spec.spot[1])) for spec in specs} == {(2, 0)}


def test_ghosts_lie_under_the_markers_and_arrows_over_them():
    step = PlanStep("bring", "", (Cell(1, 1), Cell(2, 1)))
    specs = maze_entities(replace(GameDriver(LEVEL).picture, plan_step=(step, 0.5)), True)
    markers = [specs[key].model[0].order for key in ("goal", "start", "seal", ("stop", (1, 1)))]
    plan = [spec for key, spec in specs.items() if key[0] == "plan"]
    assert max(spec.model[0].order for spec in plan if spec.entity is GhostRoom) < min(markers)
    assert min(spec.model[0].order for spec in plan if spec.art) > max(markers)
