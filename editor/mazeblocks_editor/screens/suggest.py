"""Single edits that serve the designer's aim. The aim is on the left of the board, and they on the right."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, cast

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.core.level import Level
from mazeblocks.core.suggestions import FEW, Aim, Depth, Goal, Suggestion, Suggestions
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.texts import search_failed
from mazeblocks.ui.board.picture import Picture, Thumbnail
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas, Tip
from mazeblocks.ui.toolkit.input.keys import Button
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks_editor.model.analysis import suggest_job
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.kind_editor import Marks
from mazeblocks_editor.model.readout import Remark
from mazeblocks_editor.model.regions import Region
from mazeblocks_editor.model.rows import Switch
from mazeblocks_editor.model.suggestion_words import advice_on, harms_of, par_change, solutions_of
from mazeblocks_editor.screens.bars import Places
from mazeblocks_editor.screens.board import draw_idle, draw_outline
from mazeblocks_editor.screens.form import Form, draw_stepper, draw_switch

_TIME_LIMIT = 60.0  # seconds
_PARS = range(1, 100)
_TALLEST_CARD, _THUMBNAIL = 120, 38
_GOALS: dict[Goal, tuple[str, str]] = {
    "harder": (N_("Harder"), N_("A par that is a little higher, a setback or fewer solutions")),
    "easier": (N_("Easier"), N_("A par that is a little lower, no setback or more solutions")),
    "fewer": (N_("Fewer solutions"), N_("Fewer really different solutions, and no lower par")),
    "par": (N_("A given par"), N_("Exactly that par, or else the nearest that one edit gives")),
}


@dataclass
class SuggestOptions:
    """What was last asked for."""

    goal: Goal = "harder"
    par: int | None = None
    keep: bool = False


class Present(NamedTuple):
    """What the solver knows of the level, which may still be arriving."""

    par: int | None
    solution: tuple[str, ...]  # the one to keep, if any is known
    intended: bool  # or else it is the first that the stepper shows


class SuggestPanel(Screen):
    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        runner: JobRunner,
        level: Level,
        options: SuggestOptions,
        present: Callable[[], Present],
        take: Callable[[Suggestion], object],
    ) -> None:
        super().__init__(shell)
        self._runner, self._level, self._options = runner, level, options
        self._present, self._take, self._form = present, take, Form(shell)
        self._jobs: dict[Aim, Job] = {}  # a finished search is kept, for a designer who compares aims
        self._shown: tuple[Suggestion, ...] = ()
        self._sheets: list[Rect] = []
        self._aim = self._wanted
        self._search()

    def closed(self) -> None:
        self.shell.focused = None  # first, since a par that was being typed starts a search
        self._job.cancel()

    def tick(self, seconds: float) -> bool:
        return self._follow_options() | self._job.poll()

    def press(self, point: Point, button: Button) -> None:
        if not any(sheet.holds(point) for sheet in self._sheets):
            self.close()

    def neighbour_of(self, control: str, side: Side) -> str | None:
        """Up and Down keep to one side of the board, and Left and Right cross it."""
        cards, names = [*map(_name_of, self._shown)], [one.name for one in self.shell.canvas.controls]
        aims = [name for name in names if name.startswith("aim:") or name in ("par", "keep")]
        column = cards if control in cards else aims
        if control not in column:
            return None
        if side in (Side.N, Side.S):
            return column[(column.index(control) + side.offset[1]) % len(column)]
        if control in cards:
            return f"aim:{self._options.goal}" if side is Side.W else control
        return self.first_focus if side is Side.E else control

    def draw(self, canvas: Canvas) -> None:
        places = Places.within(canvas.window)
        self._sheets = [places.toolbox, places.settings]
        if canvas.attention.hovered not in [*map(_name_of, self._shown)]:  # no change under the pointer
            self._shown = self._found.best
        first = next(map(_name_of, self._shown), f"aim:{self._options.goal}")
        self.first_focus = None if self.shell.typing else first  # Enter after a par must not take a card
        self._draw_aim(canvas, _draw_sheet(canvas, places.toolbox, _("Aim for")))
        inside = _draw_sheet(canvas, places.settings, _("Suggestions"))
        card = inside.inset(-4, 0)._replace(height=min(_TALLEST_CARD, (inside.height + 8) / FEW - 4))
        for number, one in enumerate(self._shown):
            self._draw_card(canvas, card.moved(0, number * (card.height + 4)), one)
        if not self._shown:
            _draw_remark(canvas, inside.inset(4, 0), self._advice)
        corner = Rect(places.settings.right - TOUCH - 4, places.settings.y + 4, TOUCH, TOUCH)
        tip = Tip(_("Close"), "back")
        widgets.button(canvas, "close", corner, self.close, icon=icons.close, style=widgets.BARE, tip=tip)

    @property
    def _job(self) -> Job:
        return self._jobs[self._aim]

    @property
    def _found(self) -> Suggestions:
        return self._job.latest or Suggestions()

    @property
    def _par(self) -> int:
        return self._options.par or min(_PARS[-1], (self._present().par or 2) + 1)

    @property
    def _wanted(self) -> Aim:
        goal, keep = self._options.goal, self._present().solution if self._options.keep else ()
        return Aim(goal, self._par if goal == "par" else 0, keep)

    @property
    def _advice(self) -> Remark:
        if self._job.error:
            return Remark(search_failed(self._job.error), skin.RED)
        return advice_on(self._aim, replace(self._found, best=self._shown), searching=self._job.pending)

    def _follow_options(self) -> bool:
        if (aim := self._wanted) == self._aim:
            return False
        if self._job.pending:
            self._jobs.pop(self._aim).cancel()
        self._aim, self._shown = aim, ()
        self._search()
        return True

    def _search(self) -> None:
        if self._aim not in self._jobs:
            self._jobs[self._aim] = self._runner.submit(suggest_job, self._level, self._aim, _TIME_LIMIT)
            self._job.poll()

    def _set_goal(self, goal: Goal) -> None:
        self._options.goal = goal
        self._follow_options()

    def _set_par(self, par: int) -> None:
        self._options.par = par
        self._set_goal("par")

    def _flip_keep(self) -> None:
        self._options.keep = not self._options.keep
        self._follow_options()

    def _draw_aim(self, canvas: Canvas, inside: Rect) -> None:
        row, present = inside._replace(height=TOUCH), self._present()
        for goal, (title, tip) in _GOALS.items():
            icon, style = (
                (icons.tick, widgets.CHOSEN) if goal == self._options.goal else (None, widgets.QUIET)
            )
            choose = partial(self._set_goal, goal)
            widgets.button(canvas, f"aim:{goal}", row, choose, _(title), icon, style, tip=_(tip))
            row = row.moved(0, TOUCH + 4)
        if self._options.goal == "par":
            field = self._form.number_field("par", _("Par"), self._par, _PARS, self._set_par)
            draw_stepper(canvas, "par", row, field, self._par, _PARS, self._set_par)
            row = row.moved(0, TOUCH + 4)
        if present.solution:
            title = _("Keep the solution")
            if present.intended:
                tip = _("Only edits after which the intended solution still wins")
            else:
                tip = _("Only edits after which the stepper's first solution still wins")
            row = row.moved(0, GAP)
            draw_switch(
                canvas, Switch("keep", title, self._options.keep, bool, tip=tip), row, self._flip_keep
            )
            row = row.moved(0, TOUCH + 4)
        if self._shown:
            _draw_remark(canvas, row.inset(4, 0).moved(0, 4), self._advice)
        if self._found.edits:
            self._draw_progress(canvas, Rect(inside.x + 4, inside.bottom - 28, inside.width - 8, 18))

    def _draw_progress(self, canvas: Canvas, line: Rect) -> None:
        found = self._found
        text = ngettext("Tried {count} of {total} edit", "Tried {count} of {total} edits", found.edits)
        tried = text.format(count=f"{found.tried:,}", total=f"{found.edits:,}")
        canvas.label(tried, line, skin.SMALL, skin.QUIET, "left")
        if self._job.pending:
            bar = line._replace(y=line.bottom + 2, height=4)
            widgets.progress_bar(canvas, bar, found.tried / max(1, found.edits))

    def _draw_card(self, canvas: Canvas, rect: Rect, one: Suggestion) -> None:
        name, before = _name_of(one), cast(Depth, self._found.before)
        style = widgets.PLAIN._replace(radius=skin.RADIUS)
        widgets.plate(canvas, name, rect, partial(self._choose, one), style)
        inside, harms = rect.inset(9, 6), harms_of(one)
        palette = cast(Picture, cast(BoardView, canvas.board).picture).theme.palette
        picture = inside._replace(width=_THUMBNAIL, height=_THUMBNAIL)
        canvas.picture(partial(Thumbnail, one.level, palette), picture.centre, _THUMBNAIL)
        line = Rect.between(picture.right + GAP, inside.y, inside.right, inside.y + 19)
        for text, font, colour in (
            (solutions_of(before, one.depth), skin.STRONG, skin.WHITE),
            (par_change(before, one.depth), skin.SMALL, skin.SOFT),
        ):
            canvas.label(text, line, font, colour, "left")
            line = line.moved(0, 19)
        line = Rect(inside.x, inside.bottom - 16 * len(harms), inside.width, 16)
        edit = Rect.between(inside.x, picture.bottom, inside.right, line.y)
        canvas.paragraph(one.description, edit, skin.SMALL._replace(bold=True), skin.CREAM, "left")
        for text, colour in harms:
            canvas.label(text, line, skin.SMALL, colour, "left")
            line = line.moved(0, 16)
        if name == (canvas.attention.hovered or canvas.attention.focused):
            _preview(canvas, one)

    def _choose(self, suggestion: Suggestion) -> None:
        self.close()
        self._take(suggestion)


def _draw_sheet(canvas: Canvas, rect: Rect, title: str) -> Rect:
    """Returns the rect under its title."""
    canvas.panel(rect, skin.SOLID_PANEL, skin.WHITE.faded(0.1), radius=TOUCH / 2)
    head = Rect(rect.x + 14, rect.y + 4, rect.width - 20, TOUCH)
    canvas.label(title, head, skin.VALUE._replace(size=19), skin.CREAM, "left")
    return Rect.between(rect.x + 10, head.bottom + 2, rect.right - 10, rect.bottom - 12)


def _draw_remark(canvas: Canvas, rect: Rect, remark: Remark) -> None:
    """From the top of the rect, on as many lines as it takes."""
    for number, line in enumerate(canvas.wrapped(remark.text, skin.SMALL, rect.width)):
        place = Rect(rect.x, rect.y + 18 * number, rect.width, 18)
        canvas.label(line, place, skin.SMALL, remark.colour, "left")


def _name_of(suggestion: Suggestion) -> str:
    return f"suggestion:{suggestion.id}"


def _preview(canvas: Canvas, suggestion: Suggestion) -> None:
    draft, (shown, viewpoint) = Draft.of(suggestion.level), cast(BoardView, canvas.board)
    picture = draft.kind.picture(draft.layout, Marks(draft.kind.tools(draft.layout)[0]))
    canvas.board = BoardView(replace(picture, theme=cast(Picture, shown).theme), viewpoint)
    with canvas.clipped(viewpoint.area.inset(-GAP)):
        for cell in suggestion.cells:
            draw_outline(canvas, viewpoint, Region(cell, (1, 1)))
        draw_idle(canvas, viewpoint, suggestion.idle)
