"""Asks for a par, and has the worker scramble the level to it."""

from collections.abc import Callable
from dataclasses import dataclass
from secrets import randbits

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks_editor import texts
from mazeblocks_editor.model.analysis import Scrambled, scramble_job
from mazeblocks_editor.model.kind_editor import DrawnRoute, Scrambler
from mazeblocks_editor.model.rows import Switch
from mazeblocks_editor.screens.form import draw_stepper, draw_switch

_PARS = range(1, 1000)


@dataclass
class ScrambleOptions:
    """What was last asked for."""

    par: int = 6
    keep_route: bool = False


class ScrambleDialog(Screen):
    is_overlay = True
    first_focus = "go"

    def __init__(
        self,
        shell: Shell,
        runner: JobRunner,
        scrambler: Scrambler,
        drawn: DrawnRoute | None,
        level: Level,
        options: ScrambleOptions,
        done: Callable[[Scrambled], object],
    ) -> None:
        super().__init__(shell)
        self._runner, self._scrambler, self._level, self._done = runner, scrambler, level, done
        self._drawn, self._options = drawn, options
        self._par = TextField(str(options.par), digits=True)
        self._job: Job | None = None
        self._waited = 0.0
        self._error: str | None = None

    def closed(self) -> None:
        if self._job is not None:
            self._job.cancel()

    def act(self, action: Action) -> bool:
        if action.name not in ("up", "down") or self.shell.focused != "par":
            return False
        self._set_par(self._number + (1 if action.name == "up" else -1))
        self._par.buffer.select_all()
        return True

    def tick(self, seconds: float) -> bool:
        if self._job is None or not self._job.pending:
            return False
        job, shown = self._job, int(self._waited)
        news = job.poll()
        self._waited += seconds
        if job.done and job.error is None:
            self.close()
            self._done(job.result)
        elif job.done:
            self._job, self._error = None, job.error
            self.shell.focus_by_name("par")
        return news or int(self._waited) != shown

    def draw(self, canvas: Canvas) -> None:
        rows = 1 if self._drawn is None else 2
        inside = widgets.dialog(canvas, _("Scramble to par"), 420, 64 + rows * (GAP + TOUCH), self.close)
        top, row = inside._replace(height=60), Rect(inside.x, inside.bottom - TOUCH, inside.width, TOUCH)
        left, right = row._replace(width=160), Rect.between(row.x + 176, row.y, row.right, row.bottom)
        if self._job is None:
            colour = skin.RED if self._error else skin.SOFT
            canvas.paragraph(
                self._error
                or _("Rearranges the board so that the shortest solution takes exactly this many moves."),
                top,
                skin.BODY,
                colour,
                "left",
            )
            draw_stepper(canvas, "par", left, self._par, self._number, _PARS, self._set_par)
            text = _("Scramble to par {par}").format(par=self._par.text)
            widgets.button(canvas, "go", right, self._begin, text, style=widgets.PRIMARY)
            if self._drawn is not None:
                keep = Switch(
                    "keep route",
                    _("Keep the drawn route"),
                    self._options.keep_route,
                    bool,
                    tip=_("No way will be shorter than putting your drawing back"),
                )
                draw_switch(canvas, keep, row.moved(0, -TOUCH - GAP), self._flip)
            return
        news = _("Looking for a layout with par {par}… {seconds} s").format(
            par=self._number, seconds=int(self._waited)
        )
        canvas.label(news, top._replace(height=30), skin.BODY, skin.SOFT, "left")
        bar = Rect(inside.x, inside.y + 36, inside.width, 8)
        widgets.progress_bar(canvas, bar, self._job.progress or 0.0)
        widgets.button(canvas, "cancel", right, self.close, _("Cancel"), icons.close)

    @property
    def _number(self) -> int:
        return int(self._par.text[:18] or 0)

    def _flip(self) -> None:
        self._options.keep_route, self._error = not self._options.keep_route, None

    def _set_par(self, par: int) -> None:
        self._par.show(str(max(_PARS[0], min(_PARS[-1], par))))

    def _begin(self) -> None:
        if self._number in _PARS:
            self._waited = 0.0
            scrambler = self._drawn.scramble if self._drawn and self._options.keep_route else self._scrambler
            self._job = self._runner.submit(
                scramble_job, scrambler, self._drawn, self._level, self._number, randbits(32)
            )
        else:
            self._error = texts.bad_number(_("Par"), self._par.text, _PARS)
            self.shell.focus_by_name("par")
