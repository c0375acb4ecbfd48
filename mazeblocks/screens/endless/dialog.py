"""Endless play: choose a size and a par, and get a maze that has not been met before."""

from collections.abc import Callable
from secrets import randbits

from mazeblocks.core.level import Level
from mazeblocks.gui import skin, widgets
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.rect import Rect, clamp
from mazeblocks.screens import texts
from mazeblocks.screens.screen import Screen
from mazeblocks.screens.shell import Shell
from mazeblocks.session.jobs import Job, Searcher
from mazeblocks.session.worker import generate_job

# For each side, the highest par that the generator reaches within a few seconds.
HIGHEST_PAR = {3: 6, 4: 9, 5: 10, 6: 10, 7: 10, 8: 10}
_SIZES = range(min(HIGHEST_PAR), max(HIGHEST_PAR) + 1)
_MOST_REPEATS = 30


class EndlessDialog(Screen):
    sees_through = True
    first_focus = "play"

    def __init__(self, shell: Shell, searcher: Searcher, begin: Callable[[Level], object]) -> None:
        super().__init__(shell)
        self._searcher = searcher
        self._begin = begin
        self._tries_left = 0
        self._job: Job | None = None
        self._progress = 0.0
        self._message = texts.ENDLESS_ABOUT

    @property
    def _size(self) -> int:
        return int(clamp(self.shell.player.settings.endless_size, _SIZES[0], _SIZES[-1]))

    @property
    def _par(self) -> int:
        return int(clamp(self.shell.player.settings.endless_par, 1, HIGHEST_PAR[self._size]))

    def generate(self) -> None:
        self._stop(texts.GENERATING)
        self._tries_left = _MOST_REPEATS

    def closed(self) -> None:
        self._stop(texts.ENDLESS_ABOUT)

    def tick(self, seconds: float) -> bool:
        if not self._tries_left:
            return False
        if self._job is None:
            self._progress = 0.0
            self._job = self._searcher.submit(generate_job, self._size, self._size, self._par, randbits(31))
        if not (updates := self._job.poll()):
            return False
        if not (ending := updates[-1]).done:
            self._progress = ending.value
            return True
        self._tries_left, self._job = self._tries_left - 1, None
        if ending.error is not None:
            self._stop(ending.error)
        elif not self.shell.player.has_met(ending.value):
            self.shell.player.note_met(ending.value)
            self._begin(ending.value)
        elif not self._tries_left:
            self._stop(texts.ALL_MET)
        return True

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, texts.ENDLESS, 350, 4 * widgets.FORM_ROW - 12, self.close)
        size, par = self._size, self._par
        place = widgets.form_row(canvas, inside, 0, texts.SIZE)
        widgets.stepper(
            canvas, "size", place, size, _SIZES, lambda to: self._choose(to, par), f"{size}×{size}"
        )
        place = widgets.form_row(canvas, inside, 1, texts.PAR)
        widgets.stepper(
            canvas, "par", place, par, range(1, HIGHEST_PAR[size] + 1), lambda to: self._choose(size, to)
        )
        row = Rect(inside.x, inside.y + 2 * widgets.FORM_ROW, inside.width, skin.TOUCH)
        canvas.paragraph(self._message, row.inset(0, -6), skin.BODY, skin.SOFT)
        last_row = row.moved(0, widgets.FORM_ROW)
        if self._tries_left:
            widgets.progress_bar(canvas, row._replace(y=row.bottom - 6, height=8), self._progress)
            widgets.button(canvas, "cancel", last_row, lambda: self._stop(texts.ENDLESS_ABOUT), texts.CANCEL)
        else:
            widgets.button(canvas, "play", last_row, self.generate, texts.PLAY, None, widgets.PRIMARY)

    def _choose(self, size: int, par: int) -> None:
        self._stop(texts.ENDLESS_ABOUT)
        self.shell.player.change_settings(endless_size=size, endless_par=par)

    def _stop(self, message: str) -> None:
        if self._job is not None:
            self._job.cancel()
        self._tries_left, self._job, self._message = 0, None, message
