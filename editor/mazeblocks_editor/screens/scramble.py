"""Asks for a par, and has the worker scramble the level to it."""

from collections.abc import Callable
from secrets import randbits

from mazeblocks.puzzles.level import Level
from mazeblocks.ui import icons, theme, widgets
from mazeblocks.ui.advisor import Searcher
from mazeblocks.ui.keys import Key
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.screen import Screen
from mazeblocks.ui.sheet import Sheet
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.text_field import TextField
from mazeblocks.ui.texts import CANCEL
from mazeblocks.ui.theme import GAP, TOUCH
from mazeblocks_editor import texts
from mazeblocks_editor.analysis import scramble_job
from mazeblocks_editor.kinds import Scrambler
from mazeblocks_editor.screens.form import draw_stepper

_PARS = range(1, 1000)


class ScrambleDialog(Screen):
    sees_through = True
    first_focus = "go"

    def __init__(
        self,
        shell: Shell,
        searcher: Searcher,
        scrambler: Scrambler,
        level: Level,
        par: int,
        done: Callable[[Level], object],
    ) -> None:
        super().__init__(shell)
        self._searcher, self._scrambler, self._level, self._done = searcher, scrambler, level, done
        self._par = TextField(str(par), digits=True)
        self._progress: float | None = None
        self._waited = 0.0
        self._trouble: str | None = None

    def closed(self) -> None:
        self._searcher.cancel()

    def key(self, key: Key) -> bool:
        if key.chord not in ("up", "down") or self.shell.focused != "par":
            return False
        self._set_par(self._number + (1 if key.chord == "up" else -1))
        self._par.buffer.select_all()
        return True

    def tick(self, seconds: float) -> bool:
        if self._progress is None:
            return False
        shown, updates = int(self._waited), self._searcher.poll()
        self._waited += seconds
        for update in updates:
            if not update.done:
                self._progress = update.value
            elif update.error is None:
                self.close()
                self._done(update.value)
            else:
                self._progress, self._trouble = None, update.error
                self.shell.focus_by_name("par")
        return bool(updates) or int(self._waited) != shown

    def draw(self, sheet: Sheet) -> None:
        inside = widgets.dialog(sheet, texts.SCRAMBLE_TITLE, 420, 64 + GAP + TOUCH, self.close)
        words, row = inside._replace(height=60), Rect(inside.x, inside.bottom - TOUCH, inside.width, TOUCH)
        left, right = row._replace(width=160), Rect.between(row.x + 176, row.y, row.right, row.bottom)
        if self._progress is None:
            colour = theme.RED if self._trouble else theme.SOFT
            sheet.paragraph(self._trouble or texts.SCRAMBLE_ABOUT, words, theme.BODY, colour, "left")
            draw_stepper(sheet, "par", left, self._par, self._number, _PARS, self._set_par)
            text = texts.scramble_to(self._par.text)
            widgets.button(sheet, "go", right, self._begin, text, style=widgets.PRIMARY)
            return
        news = texts.scrambling(self._number, int(self._waited))
        sheet.label(news, words._replace(height=30), theme.BODY, theme.SOFT, "left")
        bar = Rect(inside.x, inside.y + 36, inside.width, 8)
        widgets.progress_bar(sheet, bar, self._progress)
        widgets.button(sheet, "cancel", right, self.close, CANCEL, icons.close)

    @property
    def _number(self) -> int:
        return int(self._par.text[:18] or 0)

    def _set_par(self, par: int) -> None:
        self._par.show(str(max(_PARS[0], min(_PARS[-1], par))))

    def _begin(self) -> None:
        if self._number in _PARS:
            self._progress = self._waited = 0.0
            self._searcher.submit(scramble_job, self._scrambler, self._level, self._number, randbits(32))
        else:
            self._trouble = texts.bad_number("Par", self._par.text, _PARS)
            self.shell.focus_by_name("par")
