"""Every error whose text can be shown to a user."""

from mazeblocks.core.i18n import _


class IllegalMove(ValueError):
    """A move that the rules refuse. Its text says why, in words for the player."""

    def __init__(self, reason: str, *, held_by: tuple[tuple[int, int], ...] = ()) -> None:
        super().__init__(reason)
        self.held_by = held_by  # the cells that stand in the move's way


class MalformedMove(IllegalMove):
    """Text that is no move at all."""


class Refused(ValueError):
    """An edit or a choice that cannot be made. Its text says why."""


class CannotGenerate(ValueError):
    """No level fits the request, or none was found within the fixed budget."""


class LevelError(ValueError):
    """A level that cannot be read or written. `row` and `column` count from 1."""

    def __init__(
        self,
        problem: str,
        *,
        file: str | None = None,
        key: str | None = None,
        row: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.file = file
        self.key = key
        self.row = row
        self.column = column

    def __str__(self) -> str:
        place = [self.key]
        if self.row:
            place.append(_("row {row}").format(row=self.row))
        if self.column:
            place.append(_("column {column}").format(column=self.column))
        return ": ".join(filter(None, [self.file, ", ".join(map(str, filter(None, place))), self.problem]))


class NoDisplay(RuntimeError):
    """No window, or no OpenGL, could be had."""


class NoClipboard(RuntimeError):
    """The clipboard cannot be reached. Its text is for the player."""
