"""Steps through the draft's shortest ways, their endings, or the intended solution."""

from collections.abc import Callable
from typing import NamedTuple

from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.model.walkthrough import Walkthrough
from mazeblocks_editor.screens.insight import words

ENDING = "Ending"


class Tour(NamedTuple):
    ways: list[list[str]]
    total: int | None  # there may be more than are listed, or they may not be counted yet


class Stepping:
    """`tours` are by title, and are asked for afresh, since the count may come in meanwhile."""

    def __init__(
        self, tours: Callable[[], dict[str, Tour]], begin: Callable[[list[str]], Walkthrough]
    ) -> None:
        self._tours, self._begin = tours, begin
        self._show(next(iter(tours())), 0)

    @property
    def captions(self) -> dict[str, str]:
        """By the name of a button or label."""
        walkthrough, total = self.walkthrough, self._tours()[self._title].total
        return {
            "position": words.position(walkthrough.position, len(walkthrough.moves)),
            "other way": words.one_of(self._title, self._number + 1, total),
            "other tour": words.TOURS[self._next_title],
        }

    def handlers(self) -> dict[str, Handler | None]:
        walkthrough, tours = self.walkthrough, self._tours()
        return {
            "step back": walkthrough.back if walkthrough.position else None,
            "step on": walkthrough.forward if walkthrough.next_move else None,
            "other way": (lambda: self._step(1)) if tours[self._title].ways[1:] else None,
            "other tour": self.next_tour if len(tours) > 1 else None,
        }

    def next_tour(self) -> None:
        self._show(self._next_title, 0)

    def act(self, action: Action) -> bool:
        if action.name in ("right", "confirm"):
            self.walkthrough.forward()
        elif action.name == "left":
            self.walkthrough.back()
        elif action.name in ("up", "down"):
            self._step(1 if action.name == "down" else -1)
        else:
            return False
        return True

    @property
    def _next_title(self) -> str:
        titles = list(self._tours())
        return titles[(titles.index(self._title) + 1) % len(titles)]

    def _step(self, step: int) -> None:
        self._show(self._title, (self._number + step) % len(self._tours()[self._title].ways))

    def _show(self, title: str, number: int) -> None:
        self._title, self._number = title, number
        self.walkthrough: Walkthrough = self._begin(self._tours()[title].ways[number])
        if title == ENDING:
            self.walkthrough.jump_to_end()
