"""The pack panel: the pack's labels on the left, and its levels in playing order."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.ui.screens.question import Answer, Question, cancel
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, Action, Keymap
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import icons, texts
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.keymap import PACK_KEYS
from mazeblocks_editor.model.pack_checker import PackChecker
from mazeblocks_editor.model.readout import Remark
from mazeblocks_editor.screens import bars
from mazeblocks_editor.screens.bars import BarButton, bar_button
from mazeblocks_editor.screens.dialogs import NameDialog
from mazeblocks_editor.screens.exporting import ExportBrowser
from mazeblocks_editor.screens.form import draw_caption
from mazeblocks_editor.screens.pack_labels import PackLabels
from mazeblocks_editor.screens.pack_widgets import (
    WORDS_HEIGHT,
    LevelCard,
    draw_backdrop,
    draw_card,
    draw_chart,
)

_SIDE_WIDTH = 280
_LEAST_CARD = 180
_LINE = 40  # under the cards, for what there is to say of the chosen one


def _level_buttons(prompts: Prompts) -> list[BarButton]:
    edit_tip = _("Open this level ({key}, or click it again)").format(key=prompts.spelled("enter"))
    return [
        BarButton("edit", _("Edit"), icons.pencil, edit_tip, 90),
        bar_button("rename", _("Rename"), None, _("Rename this level"), 90),
        bar_button("duplicate", _("Duplicate"), game_icons.copy, _("Put a copy after this level"), 124, 14),
        bar_button("earlier", "", game_icons.back, _("Move it earlier")),
        bar_button("later", "", game_icons.onward, _("Move it later"), gap=14),
        bar_button("delete", _("Delete"), icons.dustbin, _("Take this level out of the pack"), 104, 0),
    ]


class PanelHost(Protocol):
    def edit(self, path: Path) -> None: ...

    def add(self) -> None: ...

    def play_from(self, path: Path) -> None: ...

    def panel_closed(self, chosen: Path | None) -> None: ...


class PackPanel(Screen):
    is_menu = False
    least_size = bars.LEAST_SIZE

    def __init__(
        self, shell: Shell, host: PanelHost, pack: PackFolder, checker: PackChecker, chosen: Path | None
    ) -> None:
        super().__init__(shell)
        self._host, self._pack, self._checker = host, pack, checker
        self._labels = PackLabels(
            shell, pack, lambda key, value: self._attempt(partial(pack.relabel, key, value))
        )
        self._scroller, self._columns, self._last_place = Scroller(), 1, 0
        self._to_reveal = self._exporting = self._away = False
        self._listed: object = None  # the levels that the checker was last given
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
        self._checker.stop()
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
            self._checker.take(entry.level for entry in listed if entry.level)
        news = self._checker.tick()
        if self._exporting and self.shell.top is self and self._checker.is_complete:
            self._export()
        return news or returned

    def act(self, action: Action) -> bool:
        steps = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}
        if action.name in steps:
            if 0 <= (place := self._place + steps[action.name]) < len(self._pack.levels):
                self._choose(self._pack.listing.files[place])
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
        rest = draw_caption(canvas, _("Par by level"), self._labels.draw(canvas, side.inset(12, 8)))
        draw_chart(canvas, rest._replace(height=min(130, rest.height - 12)), cards, self._place)
        self._draw_cards(canvas, main, cards)
        remark = self._remark(cards)
        canvas.paragraph(
            remark.text,
            Rect(main.x, main.bottom, main.width, _LINE),
            skin.SMALL._replace(halo=True),
            remark.colour,
        )
        buttons = _level_buttons(self.shell.prompts)
        width = sum(button.width + button.gap for button in buttons)
        bars.draw_buttons(canvas, (main.centre[0] - width / 2, page.bottom - TOUCH), handlers, buttons)

    def draw_notice(self, canvas: Canvas, text: str) -> Rect:
        page = canvas.window.inset(GAP)
        foot = Rect.between(
            page.x + _SIDE_WIDTH + GAP, page.bottom - TOUCH - _LINE - 4, page.right, page.bottom - TOUCH - 4
        )
        return bars.draw_notice(canvas, Rect.around(foot.centre, min(720, foot.width), _LINE), text)

    @property
    def _place(self) -> int:
        """Of the chosen level. The folder may change at any time; if that has gone, a neighbour stands in."""
        files = self._pack.listing.files
        if self._wanted in files:
            self._last_place = files.index(self._wanted)
        return max(0, min(self._last_place, len(files) - 1))

    @property
    def _chosen(self) -> Path | None:
        files = self._pack.listing.files
        return files[self._place] if files else None

    @property
    def _cards(self) -> list[LevelCard]:
        return [LevelCard.of(entry, self._checker) for entry in self._pack.levels]

    def _handlers(self) -> dict[str, Handler | None]:
        pack, path, place = self._pack, self._chosen, self._place
        handlers: dict[str, Handler | None] = dict.fromkeys(
            ["playtest", "edit", "rename", "duplicate", "earlier", "later", "delete"]
        )
        for name, step in (("undo", pack.next_undo), ("redo", pack.next_redo)):
            handlers[name] = partial(self._undo_or_redo, back=name == "undo") if step else None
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
        back = bar_button("back", _("Editor"), game_icons.back, _("Back to the board"), 110, 14)
        bars.draw_buttons(canvas, rect[:2], handlers, [back, *bars.undo_buttons()])
        x, count = rect.right - 150, len(cards)
        play = bar_button(
            "playtest", _("Playtest"), game_icons.play, _("Play on from this level, keeping no score"), 130
        )
        bars.draw_buttons(canvas, (x - 134, rect.y), handlers, [play])
        text = _("Export…")
        if self._exporting:
            checked = sum(card.status is not None for card in cards)
            text = _("Checking {number} of {total}…").format(number=min(checked + 1, count), total=count)
        export = bar_button("export", text, None, _("Check the pack, and write it as one file to share"), 150)
        bars.draw_buttons(canvas, (x, rect.y), handlers, [export], widgets.PRIMARY)
        title = ngettext("{pack} · {count} level", "{pack} · {count} levels", count)
        heading = Rect.between(left + 6, rect.y, x - 150, rect.bottom)
        canvas.label(
            title.format(pack=self._pack.listing.name, count=count), heading, skin.HEADING, skin.CREAM, "left"
        )

    def _draw_cards(self, canvas: Canvas, window: Rect, cards: list[LevelCard]) -> None:
        self._columns = columns = max(1, int(window.width // _LEAST_CARD))
        width = (window.width - 10) / columns - GAP
        height, theme, chosen = 0.8 * width + WORDS_HEIGHT, self._pack.listing.described.theme, self._place

        def place(number: int, top: float) -> Rect:
            row, column = divmod(number, columns)
            return Rect(window.x + 4 + column * (width + GAP), top + 4 + row * (height + GAP), width, height)

        content = (len(cards) // columns + 1) * (height + GAP)
        if self._to_reveal:
            self._scroller.window, self._scroller.most = window, max(0, content - window.height)
            self._scroller.reveal(place(chosen, window.y - self._scroller.offset))
            self._to_reveal = False
        with canvas.scrolling(self._scroller, window, content) as top:
            for number, card in enumerate(cards):
                click = partial(self._clicked, card.entry.path)
                draw_card(canvas, place(number, top), number + 1, card, theme, click, chosen=number == chosen)
            style = widgets.QUIET._replace(radius=16)
            widgets.button(
                canvas,
                "add",
                place(len(cards), top),
                self._host.add,
                _("Add a level"),
                game_icons.plus,
                style,
                tip=Tip(_("Start a new level at the end"), "new"),
            )

    def _remark(self, cards: list[LevelCard]) -> Remark:
        if self._pack.listing.error:
            return Remark(str(self._pack.listing.error), skin.RED)
        if cards and (status := cards[self._place].status) and status.detail:
            return Remark(status.detail, cards[self._place].colour)
        return Remark(
            _("Every change here is saved at once.") if cards else _("No levels yet. Add the first one."),
            skin.SOFT,
        )

    def _choose(self, path: Path | None) -> None:
        self._wanted, self._to_reveal = path, True

    def _clicked(self, path: Path) -> None:
        again, self._wanted = path == self._chosen, path
        if again and (edit := self._handlers()["edit"]):
            edit()

    def _attempt(self, change: Callable[[], Path | None]) -> bool:
        chosen = self._chosen
        self.shell.dismiss_notice()
        try:
            chosen = change() or chosen
        except (LevelError, Refused) as error:
            self.shell.notify(_("Not changed. {reason}").format(reason=error))
            return False
        finally:
            self._choose(chosen)
        return True

    def _undo_or_redo(self, *, back: bool) -> None:
        pack = self._pack
        if (step := pack.next_undo if back else pack.next_redo) is None:
            return

        def take() -> None:
            if self._attempt(pack.undo if back else pack.redo):
                self.shell.notify(step.change.undone if back else step.change.redone, seconds=5)

        if (path := step.edited_level_to_remove) is None:
            take()
            return
        if back:
            text = _("Undo would take “{name}” out of the pack, with your work on it. Redo brings it back.")
        else:
            text = _("Redo would take “{name}” out of the pack, with your work on it. Undo brings it back.")
        remove = Answer("remove", _("Remove"), take, destroys=True)
        Question(
            self.shell, _("Remove the level?"), text.format(name=pack.name_of(path)), remove, cancel()
        ).ask()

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
            self.shell.notify(_("Deleted “{name}”. Undo brings it back.").format(name=name), seconds=5)

    def _export(self) -> None:
        """Waits, if it must, until every level has been checked."""
        self._attempt(self._pack.refresh)
        cards = self._cards
        self._exporting = not all(card.status for card in cards)
        for card in cards:
            if card.status and card.status.error:
                self._exporting = False
                self._choose(card.entry.path)
                text = _("Not exported. {name}: {reason}")
                self.shell.notify(text.format(name=card.name, reason=card.status.detail))
                return
        if not self._exporting:
            warned = sum(1 for card in cards if card.fault)
            ExportBrowser(self.shell, self._pack, len(cards), warned).ask()
