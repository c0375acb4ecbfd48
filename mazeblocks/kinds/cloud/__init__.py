"""The cloud: turn the board to let out just enough rain."""

from mazeblocks.core.kind import Kind

KIND = Kind(
    __name__,
    level="rules.level:CloudLevel",
    controller="play.controller:CloudController",
    thumbnail="play.drawing:paint_thumbnail",
    view="view.entities:cloud_entities",
    plan="rules.plan:plan",
    sounds="play.sounds:SOUNDS",
    generators={"turn": "rules.generator:generate"},
    backdrop="view.backdrop:cloud_backdrop",
    theme="first-rain",
    endless="rules.endless:MODES",
    rank=3,
)
