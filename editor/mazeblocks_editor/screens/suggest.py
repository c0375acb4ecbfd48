"""The few single edits that most deepen the level. They take the toolbox's place, beside the board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.level import Level
from mazeblocks.core.suggestions import Depth, Suggestion, Suggestions
from mazeblocks.play.jobs import JobRunner
from mazeblocks.play.solving import suggest_job
from mazeblocks.play.texts import search_failed
from mazeblocks.ui.board.picture import Picture, Thumbnail
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas, Tip
from mazeblocks.ui.toolkit.input.keys import Button
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.geometry import Region
from mazeblocks_editor.model.kind_editor import Marks
from mazeblocks_editor.screens.bars import Places
from mazeblocks_editor.screens.board import draw_outline

_TIME_LIMIT = 60.0  # seconds
_ROW, _THUMBNAIL = 88, 60


class SuggestPanel(Screen):
    is_overlay = True

    def __init__(
        self, shell: Shell, runner: JobRunner, level: Level, take: Callable[[Suggestion], object]
    ) -> None:
        super().__init__(shell)
        self._take = take
        self._job = runner.submit(suggest_job, level, _TIME_LIMIT)
        self._shown: tuple[Suggestion, ...] = ()
        self._sheet = NOWHERE

    def closed(self) -> None:
        self._job.cancel()

    def tick(self, seconds: float) -> bool:
        return self._job.poll()

    @property
    def _found(self) -> Suggestions:
        return self._job.latest or Suggestions()

    def press(self, point: Point, button: Button) -> None:
        if not self._sheet.holds(point):
            self.close()

    def draw(self, canvas: Canvas) -> None:
        sheet = self._sheet = Places.within(canvas.window).toolbox
        hovered, _pressed, focused = canvas.attention
        if hovered not in [*map(_name_of, self._shown)]:  # a row must not change under the pointer
            self._shown = self._found.best
        self.first_focus = next(map(_name_of, self._shown), None)
        canvas.panel(sheet, skin.SOLID_PANEL, skin.WHITE.faded(0.1), radius=TOUCH / 2)
        head = Rect(sheet.x + 14, sheet.y + 6, sheet.width - 20, TOUCH)
        canvas.label(_("Suggestions"), head, skin.VALUE._replace(size=19), skin.CREAM, "left")
        palette = cast(Picture, cast(BoardView, canvas.board).picture).theme.palette
        row = Rect(sheet.x + 6, head.bottom + 2, sheet.width - 12, _ROW)
        for one in self._shown:
            style = widgets.PLAIN._replace(radius=skin.RADIUS)
            widgets.plate(canvas, _name_of(one), row, partial(self._choose, one), style)
            canvas.picture(partial(Thumbnail, one.level, palette), (row.x + 38, row.centre[1]), _THUMBNAIL)
            line = Rect(row.x + 76, row.y + 6, row.width - 82, 38)
            canvas.paragraph(one.description, line, skin.SMALL._replace(bold=True), skin.CREAM, "left")
            canvas.paragraph(
                _gains(cast(Depth, self._found.before), one.depth),
                line.moved(0, 38),
                skin.SMALL,
                skin.GREEN,
                "left",
            )
            if _name_of(one) == (hovered or focused):
                _preview(canvas, one)
            row = row.moved(0, _ROW + 4)
        self._draw_progress(canvas, Rect(head.x, row.y + 2, sheet.width - 28, 38))
        corner = head._replace(x=head.right - TOUCH, width=TOUCH)
        widgets.button(
            canvas,
            "close",
            corner,
            self.close,
            icon=icons.close,
            style=widgets.BARE,
            tip=Tip(_("Close"), "back"),
        )

    def _draw_progress(self, canvas: Canvas, rect: Rect) -> None:
        found, error = self._found, self._job.error and search_failed(self._job.error)
        if self._shown or not self._job.pending:
            nothing = (
                _("No single edit deepens this level.")
                if found.complete
                else _("None was found in the time.")
            )
            text = error or (
                _("Point at one to see it on the board, and click to take it.") if self._shown else nothing
            )
            canvas.paragraph(text, rect, skin.SMALL, skin.RED if error else skin.SOFT, "left")
            rect = rect.moved(0, rect.height + GAP / 2)
        line = rect._replace(height=18)
        text = ngettext("Tried {count} of {total} edit", "Tried {count} of {total} edits", found.edits)
        tried = text.format(count=f"{found.tried:,}", total=f"{found.edits:,}")
        canvas.label(tried, line, skin.SMALL, skin.QUIET, "left")
        if self._job.pending:
            widgets.progress_bar(
                canvas, line._replace(y=line.bottom + 2, height=4), found.tried / max(1, found.edits)
            )

    def _choose(self, suggestion: Suggestion) -> None:
        self.close()
        self._take(suggestion)


def _gains(before: Depth, after: Depth) -> str:
    gains = []
    if before.par is None:
        gains.append(_("par {par}").format(par=after.par))
    elif after.par != before.par:
        gains.append(_("par up from {before} to {after}").format(before=before.par, after=after.par))
    if after.ways < before.ways:
        text = ngettext("down to {count} way", "down to {count} ways", after.ways)
        gains.append(text.format(count=after.ways))
    if after.setback and not before.setback:
        gains.append(_("a setback"))
    return ", ".join(gains)


def _name_of(suggestion: Suggestion) -> str:
    return f"suggestion:{suggestion.id}"


def _preview(canvas: Canvas, suggestion: Suggestion) -> None:
    draft, (shown, viewpoint) = Draft.of(suggestion.level), cast(BoardView, canvas.board)
    picture = draft.kind.picture(draft.layout, Marks(draft.kind.tools(draft.layout)[0]))
    canvas.board = BoardView(replace(picture, theme=cast(Picture, shown).theme), viewpoint)
    with canvas.clipped(viewpoint.area.inset(-GAP)):
        for cell in suggestion.cells:
            draw_outline(canvas, viewpoint, Region(cell, (1, 1)))
