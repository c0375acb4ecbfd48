"""The players' results for a pack: its levels on the left, and what happened in the chosen one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.play import texts
from mazeblocks.play.showings import Showing
from mazeblocks.store.disk import expanded
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.results import SUFFIX, results_in
from mazeblocks.store.world_files import is_file
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import Theme, theme_for
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.board.motion import PLAN_AT_REST
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.board.walkthrough import Walkthrough
from mazeblocks.ui.screens.file_chooser import DownloadsChooser
from mazeblocks.ui.screens.question import Answer, ListQuestion
from mazeblocks.ui.screens.share_codes import tell_unwatchable
from mazeblocks.ui.screens.viewer import Viewer
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, Action
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Card
from mazeblocks_editor import texts as editor_texts
from mazeblocks_editor.files.inbox import Inbox
from mazeblocks_editor.files.sent import exports_of, last_export
from mazeblocks_editor.keymap import EDITOR_KEYS
from mazeblocks_editor.model.level_report import LevelReport
from mazeblocks_editor.model.result_rows import Row, Tab, rows_of, summary_of
from mazeblocks_editor.screens import bars
from mazeblocks_editor.screens.bars import BarButton

_LEVEL_PITCH, _ROW_PITCH = 76, 58
_ROW_STYLE = widgets.QUIET._replace(radius=skin.RADIUS, ink=skin.CREAM)
_CHOSEN_STYLE = widgets.CHOSEN._replace(radius=skin.RADIUS)
_TABS: dict[Tab, tuple[str, str]] = {  # its title, and what it says when it is empty
    "players": (N_("Players"), ""),
    "dead ends": (N_("Dead ends"), N_("Nobody met a dead end.")),
    "hints": (N_("Hints"), N_("Nobody took a hint.")),
    "solutions": (N_("Solutions"), N_("Nobody has won it.")),
}


def open_results(shell: Shell, folder: Path) -> None:
    """For the version that players have: the last export, unless the folder has a higher one."""
    try:
        pack = read_pack(folder)
    except LevelError as fault:
        shell.notify(str(fault))
        return
    last = last_export(pack)
    if last is not None and (last.world.version or 0) >= (pack.world.version or 0):
        pack = last
    shell.dismiss_notice()
    earlier = [file for file in exports_of(pack) if int(file.stem) < (pack.world.version or 0)]
    shell.open(ResultsScreen(shell, Inbox(pack), [*earlier, pack.source]))


def _how_many_won(report: LevelReport) -> tuple[str, Colour]:
    won, played = len(report.winners), len(report.played)
    if not played:
        return _("Not played"), skin.QUIET
    text = _("{won} of {played} won").format(won=won, played=played)
    if won == played:
        return text, skin.GREEN
    return text, skin.SOFT if won else skin.RED


class ResultsChooser(DownloadsChooser):
    heading, verb, prompt = N_("Open results"), N_("Open"), N_("Type or paste a path")
    hint = N_("Choose a player’s file, or press Open for all in this folder.")
    nothing_here = N_("No results here.")

    def __init__(self, shell: Shell, add: Callable[[list[Path]], object]) -> None:
        super().__init__(shell)
        self._add = add

    def files_in(self, folder: Path) -> list[Path]:
        return results_in(folder)

    def choose(self, file: Path) -> None:
        self._take([file])

    def accept(self, typed: str) -> None:
        if not typed:
            self._take(results_in(self.folder))
            return
        path = self.folder / expanded(typed)
        self._take([path if is_file(path) or path.suffix == SUFFIX else path.with_name(path.name + SUFFIX)])

    def _take(self, files: list[Path]) -> None:
        if not files:
            raise Refused(_("This folder has no {suffix} files.").format(suffix=SUFFIX))
        self.close()
        self._add(files)


class ResultsScreen(Screen):
    is_menu = False
    least_size = bars.LEAST_SIZE
    keymap = {"open": EDITOR_KEYS["open"], "quit": EDITOR_KEYS["quit"], **MENU_KEYS}  # noqa: RUF012

    def __init__(self, shell: Shell, inbox: Inbox, versions: Sequence[Path]) -> None:
        """`versions` are the pack's, from the oldest to that of the inbox."""
        super().__init__(shell)
        self._versions, self._version = versions, len(versions) - 1
        self._inbox, self._framing = inbox, Framing()
        self._level_list, self._place = Scroller(), 0
        self._tab: Tab = "players"
        self._count_players()

    @property
    def title(self) -> str:
        return editor_texts.window_title(
            _("Results: {pack}").format(pack=self._inbox.pack.name), modified=False
        )

    def add(self, files: list[Path]) -> None:
        skipped = self._inbox.add(files)
        self._count_players()
        count = len(files) - len(skipped)
        text = ngettext("Opened {count} file of results.", "Opened {count} files of results.", count)
        if not skipped:
            self.shell.notify(text.format(count=count), skin.BRIEF_NOTICE)
            return
        notes = [
            note
            for file, reason in skipped
            for note in (texts.Note(file, is_heading=True), texts.Note(reason))
        ]
        heading = ngettext("Skipped {count} file", "Skipped {count} files", len(skipped))
        done = Answer("done", _("Done"), lambda: None)
        ListQuestion(
            self.shell, heading.format(count=len(skipped)), text.format(count=count), notes, done
        ).ask()

    def act(self, action: Action) -> bool:
        tabs = list(_TABS)
        if step := {"up": -1, "down": 1}.get(action.name):
            if 0 <= self._place + step < len(self._reports):
                self._choose(self._place + step, self._tab)
                window = self._level_list.window
                top = window.y - self._level_list.offset + self._place * _LEVEL_PITCH
                self._level_list.reveal(window._replace(y=top, height=_LEVEL_PITCH))
        elif step := {"left": -1, "right": 1}.get(action.name):
            self._choose(self._place, tabs[(tabs.index(self._tab) + step) % len(tabs)])
        elif handler := self._handlers().get(action.name):
            handler()
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        page = canvas.window.inset(GAP)
        body = Rect.between(page.x, page.y + TOUCH + GAP, page.right, page.bottom)
        left = body._replace(width=max(250, 0.24 * page.width))
        right = Rect.between(page.right - max(370, 0.33 * page.width), body.y, page.right, page.bottom)
        middle = Rect.between(left.right + GAP, body.y, right.x - GAP, page.bottom)
        self._draw_board(canvas, middle)
        self._draw_toolbar(canvas, page._replace(height=TOUCH))
        for side in left, right:
            widgets.sheet(canvas, side)
        self._draw_levels(canvas, left.inset(4, GAP))
        if self._inbox.players:
            self._draw_rows(canvas, right.inset(GAP))
        else:
            text = _(
                "No results for this version yet. Players export theirs from My Levels, "
                "with Results beside the pack’s name. Ask them for that file, and open it here."
            )
            canvas.paragraph(text, right.inset(28), skin.BODY, skin.SOFT)

    def _handlers(self) -> dict[str, widgets.Handler | None]:
        browse = lambda: ResultsChooser(self.shell, self.add).ask()  # noqa: E731
        steps = {"older": self._version - 1, "newer": self._version + 1}
        return {"back": self.close, "open": browse, "quit": self.shell.ask_to_quit} | {
            name: partial(self._show_version, place) if 0 <= place < len(self._versions) else None
            for name, place in steps.items()
        }

    def _show_version(self, place: int) -> None:
        try:
            self._inbox = Inbox(read_pack(self._versions[place]))
        except LevelError as fault:
            self.shell.notify(str(fault))
            return
        self._version, self._place, self._level_list = place, 0, Scroller()
        self._count_players()

    def _count_players(self) -> None:
        self._reports = [
            LevelReport(level, self._inbox.players) for level in self._inbox.pack.levels.values()
        ]
        self._choose(self._place, self._tab)

    def _choose(self, place: int, tab: Tab) -> None:
        self._place, self._tab, self._row_list = place, tab, Scroller()
        self._report = self._reports[place]
        self._rows = {one: rows_of(self._report, one, list(self._inbox.players)) for one in _TABS}
        self._previews: dict[tuple[str, ...], Walkthrough] = {}

    @property
    def _theme(self) -> Theme:
        return theme_for(self._report.level, self._inbox.pack.world.theme)

    def _watch(self, row: Row) -> None:
        report = self._report
        try:
            attempt = (
                Attempt.untimed(report.level, row.line)
                if row.step is None
                else report.attempt_of(row.player or "")
            )
            viewer = Viewer(self.shell, [Showing("sent", attempt, row.player or "")], self._theme)
        except LevelError as fault:
            tell_unwatchable(self.shell, fault)
            return
        if row.step:
            viewer.jump_to(row.step)
        self.shell.dismiss_notice()
        self.shell.open(viewer)

    def _remove(self, player: str) -> None:
        try:
            self._inbox.remove(player)
            text = _("Closed the results of “{name}”. Open their file to see them again.").format(name=player)
        except LevelError as fault:
            text = str(fault)
        self.shell.notify(text, skin.BRIEF_NOTICE)
        self._count_players()

    def _draw_toolbar(self, canvas: Canvas, rect: Rect) -> None:
        handlers, pack, count = self._handlers(), self._inbox.pack, len(self._inbox.players)
        back = bars.bar_button("back", _("Pack"), icons.back, _("Back to the pack"), 96, 14)
        steps = [
            BarButton("older", "", icons.back, _("The version before"), TOUCH),
            BarButton("newer", "", icons.onward, _("The version after"), TOUCH, 14),
        ]
        left = bars.draw_buttons(canvas, rect[:2], handlers, [back, *steps] if self._versions[1:] else [back])
        add = bars.bar_button("open", _("Open Results…"), icons.folder, _("Add players’ files"), 170)
        bars.draw_buttons(canvas, (rect.right - 170, rect.y), handlers, [add], widgets.PRIMARY)
        parts = [pack.name, ngettext("{count} player", "{count} players", count).format(count=count)]
        if pack.world.version is not None:
            parts.insert(1, _("version {version}").format(version=pack.world.version))
        line = Rect.between(left, rect.y, rect.right - 180, rect.bottom)
        canvas.label(" · ".join(parts), line, skin.HEADING._replace(halo=True), skin.CREAM, "left")

    def _draw_levels(self, canvas: Canvas, window: Rect) -> None:
        with canvas.scrolling(self._level_list, window, len(self._reports) * _LEVEL_PITCH) as top:
            for place, report in enumerate(self._reports):
                rect = Rect(window.x + 4, top + 3 + place * _LEVEL_PITCH, window.width - 14, _LEVEL_PITCH - 6)
                if not canvas.shows(rect.inset(0, -_LEVEL_PITCH)):
                    continue
                style = _CHOSEN_STYLE if place == self._place else _ROW_STYLE
                choose = partial(self._choose, place, self._tab)
                ink = widgets.plate(canvas, f"level:{place + 1}", rect, choose, style)
                palette = theme_for(report.level, self._inbox.pack.world.theme).palette
                canvas.picture(partial(Thumbnail, report.level, palette), (rect.x + 32, rect.centre[1]), 50)
                line = Rect(rect.x + 64, rect.y + 7, rect.width - 72, 19)
                canvas.label(f"{place + 1}  {report.level.name}", line, skin.STRONG, ink, "left")
                text, colour = _how_many_won(report)
                canvas.label(text, line.moved(0, 19), skin.SMALL, colour, "left")
                summary = summary_of(report)
                canvas.label(summary, line.moved(0, 37), skin.SMALL, skin.SOFT, "left")

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        """The position that the row under the pointer is about, or else the level's own."""
        report, names = self._report, (canvas.attention.hovered, canvas.attention.focused)
        rows = self._rows[self._tab]
        row = next((rows[at] for at in range(len(rows)) if f"row:{at + 1}" in names), None)
        walkthrough = self._preview(row.line if row else ())
        controller = walkthrough.controller
        area = controller.arrange(Rect.between(rect.x, rect.y + 64, rect.right, rect.bottom - 56))
        viewpoint = self._framing.fit_for_play(controller.size, area, controller.pitch, canvas.scale)
        canvas.board = BoardView(walkthrough.picture(None), viewpoint)
        dead_end = walkthrough.dead_end() if row and self._tab == "dead ends" else None
        if why := dead_end and dead_end.why:
            controller.draw_step(canvas, why, PLAN_AT_REST)
        controller.draw(canvas)
        par, moves, seconds = report.level.par, report.median_moves, report.median_seconds
        cards = [
            Card(
                "moves",
                _("MEDIAN MOVES"),
                "–" if moves is None else f"{moves:g}",
                note=texts.par(par, par) if par else "",
            ),
            Card("time", _("MEDIAN TIME"), "–" if seconds is None else texts.clock(seconds)),
        ]
        for card, place in zip(cards, rect._replace(height=50).columns(2, GAP), strict=True):
            widgets.card(canvas, place, card)
        if self.shell.notice:
            caption = ""
        elif why:
            caption = _("No way to win is left from here: {reason}.").format(reason=why.words)
        elif row is not None:
            caption = _("Click to watch it.")
        elif self._tab == "solutions" and report.level.solution is None and report.winners:
            caption = _("This version has no intended solution to compare these with.")
        else:
            caption = _("Point at a row to see its position.") if rows else ""
        canvas.paragraph(
            caption, Rect(rect.x, rect.bottom - 48, rect.width, 44), skin.BODY._replace(halo=True), skin.CREAM
        )

    def _preview(self, line: tuple[str, ...]) -> Walkthrough:
        if line not in self._previews:
            begin = partial(Walkthrough, self.shell, self._framing, theme=self._theme)
            try:
                preview = begin(Attempt.untimed(self._report.level, line))
            except LevelError:  # a click tells why
                preview = begin(Attempt(self._report.level, []))
            preview.jump_to(len(line))
            preview.controller.skip()
            self._previews[line] = preview
        return self._previews[line]

    def _draw_rows(self, canvas: Canvas, inside: Rect) -> None:
        tabs = inside._replace(height=TOUCH)
        for (tab, (title, _empty)), place in zip(_TABS.items(), tabs.columns(len(_TABS), 4), strict=True):
            style = widgets.CHOSEN if tab == self._tab else widgets.BARE
            choose = partial(self._choose, self._place, tab)
            ink = widgets.plate(canvas, f"tab:{tab}", place, choose, style._replace(radius=skin.RADIUS))
            canvas.label(
                str(len(self._rows[tab])), place._replace(y=place.y + 4, height=20), skin.STRONG, ink
            )
            canvas.label(_(title), place._replace(y=place.y + 23, height=16), skin.SMALL, ink)
        window = Rect.between(inside.x - 4, tabs.bottom + GAP, inside.right + 6, inside.bottom)
        rows = self._rows[self._tab]
        if not rows:
            canvas.label(_(_TABS[self._tab][1]), window, skin.BODY, skin.QUIET)
        with canvas.scrolling(self._row_list, window, len(rows) * _ROW_PITCH) as top:
            for number, row in enumerate(rows):
                rect = Rect(window.x + 4, top + 3 + number * _ROW_PITCH, window.width - 14, _ROW_PITCH - 6)
                if canvas.shows(rect.inset(0, -_ROW_PITCH)):
                    self._draw_row(canvas, rect, f"row:{number + 1}", row)

    def _draw_row(self, canvas: Canvas, rect: Rect, name: str, row: Row) -> None:
        if self._tab == "players":
            rect = rect._replace(width=rect.width - TOUCH)
            corner, remove = Rect(rect.right, rect.y + 4, TOUCH, TOUCH), partial(self._remove, row.title)
            tip = _("Close this player’s results")
            widgets.button(
                canvas, f"remove:{row.title}", corner, remove, icon=icons.close, style=widgets.BARE, tip=tip
            )
        ink = widgets.plate(
            canvas, name, rect, partial(self._watch, row), _ROW_STYLE, enabled=row.player is not None
        )
        line = Rect(rect.x + 12, rect.y + 6, rect.width - 24, 20)
        canvas.label(
            row.title, line._replace(width=line.width - (60 if row.stars else 0)), skin.STRONG, ink, "left"
        )
        canvas.label(row.detail, line.moved(0, 20), skin.SMALL, skin.SOFT, "left")
        if row.stars:
            widgets.stars(canvas, (line.right - 24, line.centre[1]), row.stars, 15, skin.QUIET)
