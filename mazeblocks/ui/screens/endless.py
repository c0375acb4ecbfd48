"""Endless play: the menu that picks a mode and a difficulty, and the series of games that follows."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from mazeblocks.core.history import History
from mazeblocks.core.i18n import _, ngettext, paragraph_of
from mazeblocks.core.kind import EndlessMode, level_from_table
from mazeblocks.core.level import Level
from mazeblocks.play import endless
from mazeblocks.play.endless import PuzzleQueue, PuzzleRequest, difficulty_of, every_mode, mode_named
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.endless import FIRST_MODE, EndlessRecord, Standing
from mazeblocks.themes.theme import theme_named
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.context import OpenLevel, PlayContext
from mazeblocks.ui.screens.menu_page import draw_page, play_button
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.ornaments import Haze, IconDisc
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.skin import GAP, TOUCH, Font

_PAGE_THEME = "new-bearings"
_WIDEST_TILE, _TILE_GAP, _TILE_FOOT = 124, 10, 26
_ONE_ROW = 118  # the width for each tile at which they all stand in one row
_ABOUT_HEIGHT, _ROW = 52, TOUCH + GAP
_FORM_WIDTH, _FORM_HEIGHT, _CONTROL_WIDTH = 380, 3 * _ROW + 88, 220
_SOURCE = "endless"  # and, for all but the first mode, a space and its name


class EndlessMenu(Screen):
    least_size = (420, 580)

    def __init__(
        self,
        shell: Shell,
        record: EndlessRecord,
        queue: PuzzleQueue,
        mode: EndlessMode,
        begin: Callable[[EndlessMode, Level], object],
    ) -> None:
        super().__init__(shell)
        self._record, self._queue, self._begin = record, queue, begin
        self._mode, self._standing = mode, record.standing(mode)
        self._progress: float | None = None  # while it waits for a puzzle
        self._error: str | None = None
        self.first_focus = "play"
        self.after_back: Callable[[], object] | None = None  # so as not to return to a game that is over

    def play(self) -> None:
        """Starts the puzzle if it is ready. If not, `tick` tries again."""
        job = self._queue.take(PuzzleRequest(self._mode.name, difficulty_of(self._standing)))
        self._progress = None if job.done else job.progress or 0
        self._error = job.error
        if job.result is not None:
            self._begin(self._mode, job.result)

    def close(self) -> None:
        super().close()
        if self.after_back is not None:
            self.after_back()

    def closed(self) -> None:
        if self._progress is not None:
            self._cancel()

    def tick(self, seconds: float) -> bool:
        if (before := self._progress) is not None:
            self.play()
        return self._progress != before

    def draw(self, canvas: Canvas) -> None:
        corner = draw_page(
            canvas, theme_named(_PAGE_THEME), _("Never the same twice"), _("Endless"), self.close
        )
        window, modes = canvas.window, [mode for _kind, mode in every_mode().values()]
        room = Rect.between(14, corner.bottom + GAP, window.right - 14, window.bottom - GAP)
        rows = 1 if room.width >= _ONE_ROW * len(modes) else 2
        columns = -(-len(modes) // rows)
        width = min(_WIDEST_TILE, (room.width + _TILE_GAP) / columns - _TILE_GAP)
        spare = (room.height - _ABOUT_HEIGHT - _FORM_HEIGHT) / rows - _TILE_GAP
        height = clamp(spare, TOUCH, width + _TILE_FOOT)
        tiles_height = rows * (height + _TILE_GAP)
        whole = Rect.around(
            room.centre,
            columns * (width + _TILE_GAP) - _TILE_GAP,
            tiles_height + _ABOUT_HEIGHT + _FORM_HEIGHT,
        )
        for number, mode in enumerate(modes):
            row, column = divmod(number, columns)
            tile = Rect(whole.x, whole.y, width, height)
            self._draw_tile(
                canvas, mode, tile.moved(column * (width + _TILE_GAP), row * (height + _TILE_GAP))
            )
        about = Rect(whole.x, whole.y + tiles_height - 4, whole.width, _ABOUT_HEIGHT)
        words = self._error or (self._mode.about if self._progress is None else _("Making a puzzle…"))
        canvas.paragraph(words, about, Font(16, halo=True), skin.RED if self._error else skin.CREAM)
        centre = whole.centre[0], whole.bottom - _FORM_HEIGHT / 2
        self._draw_form(canvas, Rect.around(centre, min(room.width, _FORM_WIDTH), _FORM_HEIGHT))

    def _draw_tile(self, canvas: Canvas, mode: EndlessMode, tile: Rect) -> None:
        palette, chosen = theme_named(mode.themes[0]).palette, mode == self._mode
        if chosen:
            canvas.stretched(Haze(), tile.inset(-40), skin.YELLOW.faded(0.5))
        canvas.panel(tile, palette.corners, skin.CLEAR, radius=18, lower_fill=palette.mist)
        rim = skin.YELLOW if chosen else palette.rim.faded(0.4)
        style = widgets.Style(skin.CLEAR, rim, skin.CREAM, radius=18)
        widgets.plate(canvas, f"mode:{mode.name}", tile, partial(self._choose_mode, mode), style)
        picture = tile._replace(height=tile.height - _TILE_FOOT).moved(0, 2)
        side = min(picture.width, picture.height) - 22
        canvas.picture(partial(Thumbnail, _sample_of(mode.name), palette), picture.centre, side)
        line = Rect(tile.x, tile.bottom - _TILE_FOOT - 6, tile.width, _TILE_FOOT)
        canvas.label(mode.title, line, skin.STRONG if chosen else skin.BODY, skin.CREAM)
        if chosen:
            badge = partial(IconDisc, icons.tick, skin.YELLOW, skin.YELLOW, skin.INK)
            canvas.picture(badge, (tile.right - 7, tile.y + 7), 24)

    def _draw_form(self, canvas: Canvas, form: Rect) -> None:
        mode, (size, par) = self._mode, difficulty_of(self._standing)
        widgets.sheet(canvas, form)
        first = Rect(form.x + 18, form.y + 16, form.width - 36, TOUCH)
        titles = (_("Best run"), _("Skill level")) if mode.scored else (_("Size"), _("Par"))
        places = []
        for number, title in enumerate((*titles, _("Difficulty"))):
            row = first.moved(0, number * _ROW)
            canvas.label(title, row, skin.BODY, skin.SOFT, "left")
            places.append(row._replace(x=row.right - _CONTROL_WIDTH, width=_CONTROL_WIDTH))
        if mode.scored:
            canvas.label(str(self._standing.best_run), places[0], skin.HEADING, skin.YELLOW)
        else:
            resize = partial(self._choose_difficulty, par=par)
            widgets.stepper(canvas, "size", places[0], size, mode.sizes, resize, f"{size}×{size}")
        pars = range(1, mode.highest_par[size] + 1)
        widgets.stepper(canvas, "par", places[1], par, pars, partial(self._choose_difficulty, size))
        adapts = self.shell.player.settings.endless_adapts
        options = {True: widgets.Option("Adapts", _("Adapts")), False: widgets.Option("Steady", _("Steady"))}
        widgets.choice(canvas, "difficulty", places[2], options, adapts, self._choose_adapting)
        pill = first._replace(y=first.y + 3 * _ROW + 6, height=50)
        if self._progress is None:
            play_button(canvas, "play", pill, self.play, _("Play"))
        else:
            bar = Rect(pill.x, pill.centre[1] - 4, pill.width - 130, 8)
            widgets.progress_bar(canvas, bar, self._progress)
            cancel = Rect.around((pill.right - 55, pill.centre[1]), 110, TOUCH)
            widgets.button(canvas, "cancel", cancel, self._cancel, _("Cancel"))

    def _choose_mode(self, mode: EndlessMode) -> None:
        self._cancel()
        self._mode, self._standing = mode, self._record.standing(mode)
        self._record.choose_mode(mode)

    def _choose_difficulty(self, size: int, par: int) -> None:
        self._cancel()
        chosen = {"form": 0, **self._mode.allowed(size, par)._asdict()}
        self._standing = self._record.standing(self._mode).model_copy(update=chosen)
        self._record.keep(self._mode, self._standing)

    def _choose_adapting(self, adapts: bool) -> None:
        self.shell.player.change_settings(endless_adapts=adapts)

    def _cancel(self) -> None:
        self._queue.prepare([])
        self._progress = self._error = None


@cache
def _sample_of(mode: str) -> Level:
    return level_from_table(mode_named(mode).sample)


class Endless:
    def __init__(
        self, shell: Shell, runner: JobRunner, begin: OpenLevel, open_map: Callable[[], object]
    ) -> None:
        self._shell, self._begin, self._open_map = shell, begin, open_map
        self._record, self._queue = EndlessRecord(shell.player), PuzzleQueue(shell.player, runner)
        self._won_before = False  # the puzzle in play

    def open(self) -> None:
        self._open_menu(mode_named(self._record.chosen_mode()))

    def owns(self, source: str) -> bool:
        return source.partition(" ")[0] == _SOURCE

    def context_for(self, history: History, usual: PlayContext) -> PlayContext:
        mode = mode_named((usual.source or "").partition(" ")[2] or FIRST_MODE)
        standing = self._record.standing(mode)
        # Release 0.2.0 noted only the last puzzle that it counted, but every win has left a score.
        self._won_before = usual.player.score(history.level) is not None
        upcoming = endless.may_come_next(mode, standing, adapts=self._adapts)
        self._queue.prepare(PuzzleRequest(mode.name, difficulty) for difficulty in upcoming)
        return replace(
            usual,
            caption=_("Endless")
            if mode.name == FIRST_MODE
            else _("Endless · {mode}").format(mode=mode.title),
            theme=mode.theme_at(history.level.par or 1),
            lesson=_lesson(mode, standing),
            leave=usual.leave._replace(
                tip=Tip(_("Endless"), "back"), on_click=partial(self._back_to_menu, mode)
            ),
            next_level=lambda: self._continue(mode, history),
            try_again=(lambda: self._continue(mode, history)) if mode.scored else None,
            on_end=lambda stars: self._ended(mode, history, stars),
        )

    @property
    def _adapts(self) -> bool:
        return self._shell.player.settings.endless_adapts

    def _ended(self, mode: EndlessMode, history: History, stars: int | None) -> str | None:
        if self._has_counted(history):
            return None
        before = self._record.standing(mode)
        if history.out_of_time:
            after = endless.after_defeat(mode, before, adapts=self._adapts)
            self._record.count(mode, after, history.level)
            return _defeat_note(before, after)
        if stars is None:
            return None
        hinted = bool(history.record().hinted)  # in any run, since a reset does not make one forget
        points = history.puzzle.points(history.now.state) or 0
        after = endless.after_win(mode, before, stars, hinted=hinted, points=points, adapts=self._adapts)
        self._record.count(mode, after, history.level)
        return _win_note(mode, before, after)

    def _has_counted(self, history: History) -> bool:
        return self._won_before or self._record.has_counted(history.level)

    def _continue(self, mode: EndlessMode, history: History) -> None:
        ended = history.out_of_time or history.status == "won"
        if history.record().steps and not (ended or self._has_counted(history)):
            standing = endless.after_defeat(mode, self._record.standing(mode), adapts=self._adapts)
            self._record.count(mode, standing, history.level)
        menu = self._open_menu(mode)
        menu.after_back = self._open_map if ended else None
        menu.play()

    def _back_to_menu(self, mode: EndlessMode) -> None:
        self._open_map()
        self._open_menu(mode)

    def _open_menu(self, mode: EndlessMode) -> EndlessMenu:
        menu = EndlessMenu(self._shell, self._record, self._queue, mode, self._play)
        self._shell.open(menu)
        return menu

    def _play(self, mode: EndlessMode, level: Level) -> None:
        self._begin(level, _SOURCE if mode.name == FIRST_MODE else f"{_SOURCE} {mode.name}")


def _lesson(mode: EndlessMode, standing: Standing) -> str | None:
    """What to do, until the first win. Then the state of a run."""
    if standing.judged is None:
        return mode.about
    return _run_note(standing) if standing.run else None


def _run_note(standing: Standing, *, is_best: bool = False) -> str:
    points = standing.run
    if is_best:
        text = ngettext(
            "This run has {points} point; your best yet.",
            "This run has {points} points; your best yet.",
            points,
        )
    else:
        text = ngettext(
            "This run has {points} point; your best is {best}.",
            "This run has {points} points; your best is {best}.",
            points,
        )
    return text.format(points=points, best=standing.best_run)


def _win_note(mode: EndlessMode, before: Standing, after: Standing) -> str | None:
    if not mode.scored:
        if after.par > before.par:
            return _("The next one is a little harder: par {par}.").format(par=after.par)
        if after.par < before.par:
            return _("The next one is a little easier: par {par}.").format(par=after.par)
        return None
    if after.run == before.run:
        sentences = [_("A hint or a stopped clock adds no points to the run.")]
    else:
        sentences = [_run_note(after, is_best=after.best_run > before.best_run)]
    if after.par > before.par:
        sentences.append(_("On to skill level {level}.").format(level=after.par))
    return paragraph_of(sentences)


def _defeat_note(before: Standing, after: Standing) -> str:
    sentences = [_("Time is up.")]
    if before.run:
        sentences.append(
            _("Your run made {points}; your best is {best}.").format(points=before.run, best=after.best_run)
        )
    if after.par < before.par:
        sentences.append(_("Back to skill level {level}.").format(level=after.par))
    return paragraph_of(sentences)
