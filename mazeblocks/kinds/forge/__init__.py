"""The forge: shift metals into a mould, or into stacks to hammer."""

from mazeblocks.core.kind import Kind

KIND = Kind(
    __name__,
    level="rules.level:ForgeLevel",
    controller="play.controller:controller_for",
    thumbnail="play.drawing:paint_thumbnail",
    view="view.entities:forge_entities",
    plan="rules.plan:plan",
    sounds="play.sounds:SOUNDS",
    generators={"shift": "rules.generator:generate"},
    backdrop="view.backdrop:forge_backdrop",
    theme="smithy",
    endless="rules.endless:MODES",
    rank=2,
)
