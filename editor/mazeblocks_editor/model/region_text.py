"""A copied region as one line of text, so that it can go from one editor to another."""

import json
from typing import NamedTuple

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.fields import read_cell
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.kind_editor import listings
from mazeblocks_editor.model.regions import Region

_MARK = "Maze Blocks region "  # not translated: the other editor may speak another language
_FORMAT = 1


class CopiedRegion(NamedTuple):
    draft: Draft
    region: Region


def region_text(copied: CopiedRegion) -> str:
    """It holds the whole board, since what lies on a region's rim depends on that, but no labels."""
    draft, cells = copied.draft, copied.region.cells()
    board = {"kind": draft.kind_name, **draft.kind.to_table(draft.layout)}
    return _MARK + json.dumps(
        {"format": _FORMAT, "from": str(cells[0]), "to": str(cells[-1]), "board": board}
    )


def region_in(text: str) -> CopiedRegion | None:
    """None if the text has none; it may have other words round it. Raises Refused for one that is damaged."""
    if (start := text.find(_MARK + "{")) < 0:
        return None
    try:
        fields, _end = json.JSONDecoder().raw_decode(text, start + len(_MARK))
        if fields["format"] > _FORMAT or fields["board"]["kind"] not in listings():
            raise Refused(_("That region was copied in a newer Maze Blocks. Update this one to paste it."))
        draft, corners = Draft.from_table(fields["board"]), [read_cell(fields[key]) for key in ("from", "to")]
        if all(map(Region(Cell(0, 0), draft.size).holds, corners)):
            return CopiedRegion(draft, Region.between(*corners))
    except Refused:
        raise
    except (LevelError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        pass
    raise Refused(_("The region on the clipboard is damaged or cut short. Copy it again."))
