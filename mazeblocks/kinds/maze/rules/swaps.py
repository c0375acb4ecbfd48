"""The swap: how it is spelt, and what it does."""

from mazeblocks.core.errors import LevelError, MalformedMove
from mazeblocks.core.fields import read_cell, shown
from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds.maze.rules.rooms import Rooms


def swapped(rooms: Rooms, first: Cell, second: Cell) -> Rooms:
    return rooms.replace({first: rooms[second], second: rooms[first]})


def spell_swap(first: Cell, second: Cell) -> str:
    """The standard spelling of a swap of two neighbours: from the upper or left one."""
    return f"{min(first, second)}:{'E' if first.y == second.y else 'S'}"


def read_swap(move: str) -> tuple[Cell, Cell]:
    """The two cells of a swap such as `1,0:S`."""
    cell_text, _, side_text = move.partition(":") if isinstance(move, str) else ("", "", "")
    try:
        cell = read_cell(cell_text)
        return cell, cell.step(Side[side_text.strip().upper()])
    except (LevelError, KeyError):
        raise MalformedMove(
            f'{shown(move)} is not a move. Write a cell and a side (N, E, S or W), such as "1,0:S".'
        ) from None
