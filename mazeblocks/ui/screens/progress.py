"""A dialog with a bar, which stays while a job runs."""

from collections.abc import Callable

from mazeblocks.play.jobs import Job
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect

_STEPS = 20  # of the bar; with no graphics card, more frames would slow the work itself


class ProgressDialog(Screen):
    """The job reports a fraction. `ended` is called once it is done, and the dialog has gone."""

    is_overlay = hides_dialogs = True
    cancellable = False

    def __init__(self, shell: Shell, heading: str, job: Job, ended: Callable[[Job], object]) -> None:
        super().__init__(shell)
        self._heading, self._job, self._ended = heading, job, ended
        self._steps = 0

    def start(self) -> None:
        self.shell.dismiss_notice()  # it may be about the last job
        self.shell.open(self)
        self.tick(0)

    def close(self) -> None:
        if self.cancellable:
            self._job.cancel()
            super().close()

    def tick(self, seconds: float) -> bool:
        self._job.poll()
        before, self._steps = self._steps, round(_STEPS * (self._job.progress or 0))
        if self._job.done:
            super().close()
            self._ended(self._job)
        return self._steps != before

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, self._heading, 340, 24, self.close if self.cancellable else None)
        widgets.progress_bar(canvas, Rect.around(inside.centre, inside.width, 8), self._steps / _STEPS)
