"""What the levels of every kind share: their labels, validation and identity, and the edits they offer."""

import hashlib
import json
from abc import abstractmethod
from collections.abc import Generator, Iterable, Mapping
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError, ValidationInfo

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_number, read_text, shown, unknown_key
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.core.puzzle import Puzzle
from mazeblocks.core.remap import Remap
from mazeblocks.core.solution import ShortestSolutions


class Tweak(NamedTuple):
    """One edit, which `revised(level, **changes)` makes. One that gives no valid level is skipped."""

    description: str  # such as "Lock 1,1"
    cells: tuple[Cell, ...]  # that it touches
    changes: Mapping[str, object]


View = tuple[Remap, Mapping[str, object]]  # a rotation or mirroring, and the keys that it changes


_PIECES = {  # as it is listed, and as it is removed
    "lock": (N_("lock {where}"), N_("Remove the lock at {where}")),
    "pivot": (N_("pivot {where}"), N_("Remove the pivot at {where}")),
    "pair": (N_("pair {where}"), N_("Remove the pair at {where}")),
    "stop": (N_("stop {where}"), N_("Remove the stop at {where}")),
    "gate": (N_("gate {where}"), N_("Remove the gate at {where}")),
    "lamp": (N_("lamp {where}"), N_("Remove the lamp at {where}")),
    "frost": (N_("frost {where}"), N_("Remove the frost at {where}")),
    "block": (N_("block {where}"), N_("Remove the block at {where}")),
    "wall": (N_("wall {where}"), N_("Remove the wall at {where}")),
}


class Removable(NamedTuple):
    """A piece that a level could do without, and the changes that take it away."""

    what: str  # such as "lock" or "gate": one of `_PIECES`
    where: str  # as a level file spells it: a cell, or a cell and a side for a pair or a wall
    cells: tuple[Cell, ...]  # for a wall, those of the board that it borders
    changes: Mapping[str, object]

    def __str__(self) -> str:
        """As `Inspection.idle` and the JSON give it, in any language."""
        return f"{self.what} {self.where}"

    @property
    def title(self) -> str:
        listed, _removal = _PIECES[self.what]
        return _(listed).format(where=self.where)

    @property
    def removal(self) -> Tweak:
        _listed, removal = _PIECES[self.what]
        return Tweak(_(removal).format(where=self.where), self.cells, self.changes)


FORMAT = 1
MAX_NAME_LENGTH = 200
_UNFINISHED = object()


def read_format(value: object) -> int:
    version = read_number(value, least=1)
    if version > FORMAT:
        raise LevelError(
            _(
                "found {version}, which is newer than this version of Maze Blocks reads (format {format}); "
                "update the game to open it"
            ).format(version=version, format=FORMAT),
            key="format",
        )
    return version


def read_name(value: object) -> str:
    name = read_text(value)
    if len(name) > MAX_NAME_LENGTH:
        raise LevelError(
            ngettext(
                "found {count} character; the limit is {most}",
                "found {count} characters; the limit is {most}",
                len(name),
            ).format(count=len(name), most=MAX_NAME_LENGTH)
        )
    if not name.strip():
        raise LevelError(_("found a blank name; expected at least one character"))
    return name


def _read_optional_text(value: object) -> str | None:
    return None if value is None else read_text(value) or None


def _read_lesson(value: object) -> str | None:
    lesson = _read_optional_text(value)
    if lesson is not None and (len(lesson) > MAX_NAME_LENGTH or len(lesson.splitlines()) > 1):
        raise LevelError(
            _("found {lesson}; expected one line of at most {most} characters").format(
                lesson=shown(lesson), most=MAX_NAME_LENGTH
            )
        )
    return lesson


def _read_solution(value: object) -> tuple[str, ...] | None:
    """Whether the moves win is for `check` to say, so that a level whose board was edited still opens."""
    moves = value.split() if isinstance(value, str) else value
    if moves is not None and not isinstance(moves, list | tuple):
        raise LevelError(
            _('found {value}; expected a list of moves such as ["1,0:S", "0,0:E"]').format(value=shown(value))
        )
    return tuple(map(read_text, moves or ())) or None


def _read_par(value: object) -> int | None:
    return None if value is None else read_number(value)


class Level(BaseModel):
    """One level, valid and immutable. Each kind of puzzle adds its own keys."""

    # Built on first use, so that starting the game pays only for the kind it opens.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)

    format: Annotated[int, PlainValidator(read_format)] = FORMAT
    kind: str
    name: Annotated[str, PlainValidator(read_name)] = "Untitled"
    author: Annotated[str | None, PlainValidator(_read_optional_text)] = None
    notes: Annotated[str | None, PlainValidator(_read_optional_text)] = None
    lesson: Annotated[str | None, PlainValidator(_read_lesson)] = None
    par: Annotated[int | None, PlainValidator(_read_par)] = None
    solution: Annotated[tuple[str, ...] | None, PlainValidator(_read_solution)] = None

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        """Each key as a file spells it, with its value."""
        yield from ((key, getattr(self, name)) for name, key in self._file_keys().items())

    @classmethod
    def _file_keys(cls) -> dict[str, str]:
        return {name: field.alias or name for name, field in cls.model_fields.items()}

    @abstractmethod
    def _rules(self) -> Puzzle[Any]: ...

    @abstractmethod
    def _puzzle_table(self) -> dict[str, object]:
        """The kind's own keys as a file holds them, in order, without defaults."""

    def _family(self) -> str:
        return self.kind

    def _theme(self) -> str | None:
        """One that suits the level better than its kind's, if its world picks none."""
        return None

    def _grids(self) -> Mapping[str, Mapping[str, str]]:
        """The keys that hold a grid, each with any one-character spellings of its pieces."""
        return {key: {} for key, value in self if isinstance(value, Grid)}

    def _removables(self) -> Iterable[Removable]:
        """The pieces that `inspect` tries the level without."""
        return ()

    def _tweaks(self) -> Iterable[Tweak]:
        """Every single edit but those removals, the smallest first."""
        return ()

    def _views(self) -> Iterable[View]:
        """The ways to rotate or mirror the level under which its kind's rules are just the same."""
        return ()

    def _turn_limit(self) -> int | None:
        """The value of the level's `turns` key, if it has one."""
        return None

    def _setback(self, solutions: ShortestSolutions[Any]) -> bool | None:
        """Whether the board must get worse before it gets better. None if the kind has no such measure."""
        return None

    @classmethod
    def _from_table(cls, table: Mapping[str, object], context: object = None) -> Self:
        try:
            return cls.model_validate(table, context=context)
        except ValidationError as invalid:
            raise first_fault(invalid, list(cls._file_keys().values())) from None


L = TypeVar("L", bound=Level)


def unfinished(model: type[L], table: Mapping[str, object]) -> L:
    """Reads the puzzle of a level in the making, which may still lack something. Raises LevelError.

    Labels are left out. The result is only for reading its keys from: it may not be playable.
    """
    puzzle = {key: value for key, value in table.items() if key not in Level.model_fields}
    return model._from_table(puzzle, _UNFINISHED)


def must_be_finished(info: ValidationInfo) -> bool:
    """For a check that a level has to pass, but that one in the making may fail."""
    return info.context is not _UNFINISHED


def require_level(level: object) -> Level:
    """For the public functions, which are easily handed a level's name instead."""
    if not isinstance(level, Level):
        raise TypeError(f"Expected a level, not {level!r}: try load_level(...).")
    return level


def rules_of(level: Level) -> Puzzle[Any]:
    return require_level(level)._rules()


def own_theme_of(level: Level) -> str | None:
    """The theme that suits it better than its kind's usual one, if there is one."""
    return level._theme()


def family_of(level: Level) -> str:
    """One word for the levels that are played as this one is."""
    return level._family()


def grids_of(level: Level) -> Mapping[str, Mapping[str, str]]:
    return level._grids()


def removables_of(level: Level) -> Iterable[Removable]:
    return level._removables()


def tweaks_of(level: Level) -> Iterable[Tweak]:
    yield from (piece.removal for piece in level._removables())
    yield from level._tweaks()


def views_of(level: Level) -> Iterable[View]:
    return level._views()


def raised_turn_limit(level: Level, moves: int) -> dict[str, object]:
    """The change that allows that many moves. It is empty if the level allows them already."""
    limit = level._turn_limit()
    return {"turns": moves} if limit is not None and limit < moves else {}


def setback_of(level: Level, solutions: ShortestSolutions[Any]) -> bool | None:
    return level._setback(solutions)


def level_as_dict(level: Level) -> dict[str, object]:
    """The level as a file holds it: keys in a fixed order, and no defaults but `format` and `name`."""
    labels = {
        "format": level.format,
        "kind": None if level.kind == "maze" else level.kind,
        "name": level.name,
        "author": level.author,
        "notes": level.notes,
        "lesson": level.lesson,
        "par": level.par,
        "solution": level.solution and list(level.solution),
    }
    return {key: value for key, value in labels.items() if value is not None} | level._puzzle_table()


def revised(level: Level, **changes: object) -> Level:
    """A copy with some keys changed, validated anew."""
    return level._from_table(dict(level) | changes)


def fingerprint(level: Level) -> str:
    """Names the puzzle alone, so scores outlive a new name or other label. Saves depend on it."""
    return table_fingerprint(level_as_dict(level))


def table_fingerprint(table: Mapping[str, object]) -> str:
    """The fingerprint of the level that `level_as_dict` made this table from."""
    puzzle = {key: value for key, value in table.items() if key not in Level.model_fields}
    spelling = json.dumps([table.get("kind", "maze"), puzzle], sort_keys=True)
    return hashlib.sha256(spelling.encode()).hexdigest()[:24]


def first_fault(invalid: ValidationError, keys: list[str]) -> LevelError:
    """The one fault to tell. A misspelt key comes first, since it explains the key that is missing."""
    error = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
    key = str(error["loc"][0]) if error["loc"] else None
    if key is not None and error["type"] == "extra_forbidden":
        return unknown_key(key, keys)
    if error["type"] == "missing":
        return LevelError(_("this key is required, and is missing"), key=key)
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, LevelError):
        cause.key = cause.key or key
        return cause
    return LevelError(
        _("found {value}; {problem}").format(value=shown(error["input"]), problem=error["msg"].lower()),
        key=key,
    )
