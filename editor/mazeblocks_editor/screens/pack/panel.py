"""The pack panel: the pack's labels on the left, and its levels in playing order."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, Action, Keymap
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import icons, texts
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.model.readout import Remark
from mazeblocks_editor.model.survey import PackSurvey
from mazeblocks_editor.model.tools import Refused
from mazeblocks_editor.screens import bars
from mazeblocks_editor.screens.dialogs import Answer, Question
from mazeblocks_editor.screens.form import draw_caption
from mazeblocks_editor.screens.keymap import PACK_KEYS
from mazeblocks_editor.screens.pack import words
from mazeblocks_editor.screens.pack.cards import WORDS_HEIGHT, LevelCard, draw_backdrop, draw_card, draw_chart
from mazeblocks_editor.screens.pack.export import ExportBrowser
from mazeblocks_editor.screens.pack.labels import PackLabels
from mazeblocks_editor.screens.pack.naming import NameDialog

_SIDE_WIDTH = 280
_LEAST_CARD = 180
_LINE = 40  # under the cards, for what there is to say of the chosen one
_TOOLBAR: bars.Buttons = (
    ("back", 110, _("Editor"), game_icons.back, _("Back to the board (Esc)"), 14),
    ("undo", TOUCH, "", game_icons.undo, _("Undo (Ctrl+Z)"), 4),
    ("redo", TOUCH, "", game_icons.redo, _("Redo (Ctrl+Y)"), 14),
)
_FOR_THE_PACK: bars.Buttons = (
    ("playtest", 130, _("Playtest"), icons.play, _("Play on from this level, keeping no score (F5)"), 0),
)
_FOR_A_LEVEL: bars.Buttons = (
    ("edit", 90, _("Edit"), icons.pencil, _("Open this level (Enter, or click it again)"), 4),
    ("rename", 90, _("Rename"), None, _("Rename this level (F2)"), 4),
    ("duplicate", 124, _("Duplicate"), game_icons.copy, _("Put a copy after this level (Ctrl+D)"), 14),
    ("earlier", TOUCH, "", game_icons.back, _("Move it earlier (Ctrl+Left)"), 4),
    ("later", TOUCH, "", game_icons.onward, _("Move it later (Ctrl+Right)"), 14),
    ("delete", 104, _("Delete"), icons.dustbin, _("Take this level out of the pack (Delete)"), 0),
)


class PanelHost(Protocol):
    def edit(self, path: Path) -> None: ...

    def add(self) -> None: ...

    def play_from(self, path: Path) -> None: ...

    def panel_closed(self, chosen: Path | None) -> None: ...


class PackPanel(Screen):
    is_menu = False
    least_size = bars.LEAST_SIZE

    def __init__(
        self, shell: Shell, host: PanelHost, pack: PackFolder, survey: PackSurvey, chosen: Path | None
    ) -> None:
        super().__init__(shell)
        self._host, self._pack, self._survey = host, pack, survey
        self._labels = PackLabels(lambda key, value: self._attempt(partial(pack.relabel, key, value)))
        self._scroller, self._columns, self._place = Scroller(), 1, 0
        self._to_reveal = self._exporting = self._away = False
        self._listed: object = None  # the levels that the survey was last given
        self._choose(chosen)

    @property
    def keymap(self) -> Keymap:
        return {**PACK_KEYS, **MENU_KEYS}

    @property
    def title(self) -> str:
        return texts.window_title(self._pack.listing.name, modified=False)

    def close(self) -> None:
        self.shell.focused = None  # what is being typed counts
        super().close()

    def closed(self) -> None:
        self._survey.stop()
        self._host.panel_closed(self._chosen)

    def may_quit(self) -> bool:
        self.shell.focused = None
        return True

    def tick(self, seconds: float) -> bool:
        returned, self._away = self._away and self.shell.active, not self.shell.active
        if returned:
            self._attempt(self._pack.refresh)
        if self._listed is not (listed := self._pack.levels):
            self._listed = listed
            self._survey.take(entry.level for entry in listed if entry.level)
        news = self._survey.tick()
        if self._exporting and self.shell.top is self and self._survey.is_complete:
            self._export()
        return news or returned

    def act(self, action: Action) -> bool:
        steps = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}
        if action.name in steps:
            if 0 <= (place := self._place + steps[action.name]) < len(self._pack.levels):
                self._place, self._to_reveal = place, True
        elif (name := {"confirm": "edit", "pack": "back"}.get(action.name, action.name)) in self._handlers():
            if self.shell.typing and name in ("earlier", "later", "delete"):
                return False
            self.shell.focused = None
            if (handler := self._handlers()[name]) and (not action.held or name in ("earlier", "later")):
                handler()
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        listing, cards, handlers = self._pack.listing, self._cards, self._handlers()
        draw_backdrop(canvas, listing.described.theme)
        page = canvas.window.inset(GAP)
        side = Rect.between(page.x, page.y + TOUCH + GAP, page.x + _SIDE_WIDTH, page.bottom)
        main = Rect.between(side.right + GAP, side.y, page.right, page.bottom - TOUCH - _LINE)
        self._draw_toolbar(canvas, page._replace(height=TOUCH), main.x, handlers, cards)
        widgets.sheet(canvas, side)
        rest = draw_caption(canvas, words.DIFFICULTY, self._labels.draw(canvas, side.inset(12, 8), listing))
        draw_chart(canvas, rest._replace(height=min(130, rest.height - 12)), cards, self._place)
        self._draw_cards(canvas, main, cards)
        remark = self._remark(cards)
        canvas.paragraph(
            remark.text,
            Rect(main.x, main.bottom, main.width, _LINE),
            skin.SMALL._replace(halo=True),
            remark.colour,
        )
        width = sum(width + gap for _, width, *_, gap in _FOR_A_LEVEL)
        bars.draw_buttons(canvas, (main.centre[0] - width / 2, page.bottom - TOUCH), handlers, _FOR_A_LEVEL)

    def draw_notice(self, canvas: Canvas, text: str) -> Rect:
        page = canvas.window.inset(GAP)
        foot = Rect.between(
            page.x + _SIDE_WIDTH + GAP, page.bottom - TOUCH - _LINE - 4, page.right, page.bottom - TOUCH - 4
        )
        return bars.draw_notice(canvas, Rect.around(foot.centre, min(720, foot.width), _LINE), text)

    @property
    def _chosen(self) -> Path | None:
        files = self._pack.listing.files
        return files[self._place] if files else None

    @property
    def _cards(self) -> list[LevelCard]:
        return [LevelCard.of(entry, self._survey) for entry in self._pack.levels]

    def _handlers(self) -> dict[str, Handler | None]:
        pack, path, place = self._pack, self._chosen, self._place
        handlers: dict[str, Handler | None] = dict.fromkeys(["playtest", *(one[0] for one in _FOR_A_LEVEL)])
        for name, step in (("undo", pack.next_undo), ("redo", pack.next_redo)):
            handlers[name] = partial(self._retrace, back=name == "undo") if step else None
        changes: dict[str, Callable[[], Path | None] | None] = {}
        if path is not None:
            handlers |= {
                "playtest": partial(self._host.play_from, path),
                "delete": partial(self._delete, path),
            }
            changes["earlier"] = partial(pack.move, path, place - 1) if place else None
            changes["later"] = partial(pack.move, path, place + 1) if pack.levels[place + 1 :] else None
            if level := pack.levels[place].level:
                handlers |= {
                    "edit": partial(self._host.edit, path),
                    "rename": partial(self._rename, path, level.name),
                }
                changes["duplicate"] = partial(pack.duplicate, path)
        handlers |= {name: change and partial(self._attempt, change) for name, change in changes.items()}
        own = {"back": self.close, "new": self._host.add, "quit": self.shell.ask_to_quit}
        return handlers | own | {"export": self._export if path else None}

    def _draw_toolbar(
        self, canvas: Canvas, rect: Rect, left: float, handlers: bars.Actions, cards: list[LevelCard]
    ) -> None:
        bars.draw_buttons(canvas, rect[:2], handlers, _TOOLBAR)
        export = Rect(rect.right - 150, rect.y, 150, TOUCH)
        bars.draw_buttons(canvas, (export.x - 134, rect.y), handlers, _FOR_THE_PACK)
        checked = sum(card.fitness is not None for card in cards)
        text = words.checking(checked, len(cards)) if self._exporting else _("Export…")
        bars.draw_buttons(
            canvas,
            export[:2],
            handlers,
            [("export", 150, text, None, _("Check the pack, and write it as one file to share (Ctrl+E)"), 0)],
            widgets.PRIMARY,
        )
        heading = Rect.between(left + 6, rect.y, export.x - 150, rect.bottom)
        title = f"{self._pack.listing.name} · {words.counted(len(cards))}"
        canvas.label(title, heading, skin.HEADING, skin.CREAM, "left")

    def _draw_cards(self, canvas: Canvas, window: Rect, cards: list[LevelCard]) -> None:
        self._columns = columns = max(1, int(window.width // _LEAST_CARD))
        width = (window.width - 10) / columns - GAP
        height, theme = 0.8 * width + WORDS_HEIGHT, self._pack.listing.described.theme

        def place(number: int, top: float) -> Rect:
            row, column = divmod(number, columns)
            return Rect(window.x + 4 + column * (width + GAP), top + 4 + row * (height + GAP), width, height)

        content = (len(cards) // columns + 1) * (height + GAP)
        if self._to_reveal:
            self._scroller.window, self._scroller.most = window, max(0, content - window.height)
            self._scroller.reveal(place(self._place, window.y - self._scroller.offset))
            self._to_reveal = False
        with canvas.scrolling(self._scroller, window, content) as top:
            for number, card in enumerate(cards):
                click = partial(self._clicked, number)
                draw_card(
                    canvas, place(number, top), number + 1, card, theme, click, chosen=number == self._place
                )
            style = widgets.QUIET._replace(radius=16)
            widgets.button(
                canvas,
                "add",
                place(len(cards), top),
                self._host.add,
                _("Add a level"),
                game_icons.plus,
                style,
                tip=_("Start a new level at the end (Ctrl+N)"),
            )

    def _remark(self, cards: list[LevelCard]) -> Remark:
        if self._pack.listing.error:
            return Remark(str(self._pack.listing.error), skin.RED)
        if cards and (fitness := cards[self._place].fitness) and fitness.detail:
            return Remark(fitness.detail, cards[self._place].colour)
        return Remark(
            _("Every change here is saved at once.") if cards else _("No levels yet. Add the first one."),
            skin.SOFT,
        )

    def _choose(self, path: Path | None) -> None:
        files = self._pack.listing.files
        self._place = files.index(path) if path in files else max(0, min(self._place, len(files) - 1))
        self._to_reveal = True

    def _clicked(self, number: int) -> None:
        again, self._place = number == self._place, number
        if again and (edit := self._handlers()["edit"]):
            edit()

    def _attempt(self, change: Callable[[], Path | None]) -> bool:
        chosen = self._chosen
        self.shell.dismiss_notice()
        try:
            chosen = change() or chosen
        except (LevelError, Refused) as trouble:
            self.shell.notify(words.not_changed(str(trouble)))
            return False
        finally:
            self._choose(chosen)
        return True

    def _retrace(self, *, back: bool) -> None:
        pack = self._pack
        if (step := pack.next_undo if back else pack.next_redo) is None:
            return

        def take() -> None:
            if self._attempt(pack.undo if back else pack.redo):
                self.shell.notify(words.stepped(step.change, back=back), seconds=5)

        if (path := step.work_at_stake) is None:
            take()
        else:
            answers = Answer(_("Remove"), take, destroys=True), Answer(_("Cancel"), lambda: None)
            text = words.ask_remove(pack.name_of(path), back=back)
            Question(self.shell, _("Remove the level?"), text, answers).ask()

    def _rename(self, path: Path, name: str) -> None:
        def accept(typed: str) -> None:
            self._choose(self._pack.rename(path, typed))

        NameDialog(
            self.shell,
            _("Rename the level"),
            _("Stars belong to the puzzle, so players keep theirs."),
            _("Rename"),
            name,
            accept,
        ).ask()

    def _delete(self, path: Path) -> None:
        name = self._cards[self._place].name
        if self._attempt(partial(self._pack.delete, path)):
            self.shell.notify(words.deleted(name), seconds=5)

    def _export(self) -> None:
        """Waits, if it must, until every level has been checked."""
        self._attempt(self._pack.refresh)
        cards = self._cards
        self._exporting = not all(card.fitness for card in cards)
        for card in cards:
            if card.fitness and card.fitness.error:
                self._exporting = False
                self._choose(card.entry.path)
                self.shell.notify(words.not_exported(card.name, card.fitness.detail))
                return
        if not self._exporting:
            self.shell.open(browser := ExportBrowser(self.shell, self._pack, cards))
            browser.focus_name()
