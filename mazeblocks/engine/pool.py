"""Keeps the entities on the table in line with a view's props."""

from collections import defaultdict
from collections.abc import Hashable

from panda3d.core import BoundingBox
from ursina import Entity

from mazeblocks.engine.props import Props, Thing

Extent = tuple[tuple[float, ...], tuple[float, ...]]  # a box's least and greatest corners


class ThingPool(Entity):
    """Things that are taken away wait to be used again, as Ursina 8 leaks those that it destroys."""

    def __init__(self, parent: Entity, name: str) -> None:
        super().__init__(add_to_scene_entities=False, parent=parent, name=name)
        self.things: dict[Hashable, Thing] = {}
        self._spare: defaultdict[type[Thing], list[Thing]] = defaultdict(list)

    def present(self, props: Props) -> tuple[int, Extent | None]:
        """Gives the number of things that were added, changed or taken away, and the space that they took."""
        space = BoundingBox()
        gone = [
            key
            for key, thing in self.things.items()
            if key not in props or props[key].thing is not type(thing)
        ]
        for key in gone:
            thing = self.things.pop(key)
            space.extend_by(thing.get_bounds())
            thing.detach_node()
            self._spare[type(thing)].append(thing)
        touched = len(gone)
        for key, prop in props.items():
            if (shown := self.things.get(key)) is None:
                shown = self.things[key] = self._take(prop.thing)
            elif shown.prop == prop:
                continue
            else:
                space.extend_by(shown.get_bounds())
            shown.take_on(prop)
            space.extend_by(shown.get_bounds())
            touched += 1
        return touched, None if space.is_empty() else (tuple(space.get_min()), tuple(space.get_max()))

    def _take(self, sort: type[Thing]) -> Thing:
        thing = self._spare[sort].pop() if self._spare[sort] else sort()
        thing.reparent_to(self)
        return thing
