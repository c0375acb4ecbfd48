"""The maze: move rooms until a path joins the start to the goal."""

from mazeblocks.core.kind import Kind

KIND = Kind(
    __name__,
    level="rules.level:MazeLevel",
    controller="play.controller:controller_for",
    thumbnail="play.drawing:paint_thumbnail",
    view="view.entities:maze_entities",
    plan="rules.plan:plan",
    why_stuck="rules.lamplight.stranded:why_stuck",
    sounds="play.sounds:SOUNDS",
    generators={"swap": "rules.generator:generate", "shift": "rules.shift_generator:generate"},
    lamplight_generators={
        "swap": "rules.lamplight.generator:generate",
        "shift": "rules.lamplight.generator:generate_shifting",
    },
    endless="rules.endless:MODES",
    rank=1,
)
