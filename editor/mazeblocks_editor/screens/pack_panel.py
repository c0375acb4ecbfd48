"""The pack panel: the pack's labels on the left, and its levels in playing order."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.play.checking import Twin, find_twins
from mazeblocks.play.jobs import JobRunner
from mazeblocks.ui.screens.question import Answer, Question, cancel
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, Action, Keymap
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import icons, texts
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.files.pack_contents import ROLES, LevelKey
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.keymap import PACK_KEYS
from mazeblocks_editor.model.pack_checker import PackChecker
from mazeblocks_editor.model.readout import Remark
from mazeblocks_editor.screens import bars
from mazeblocks_editor.screens.bars import BarButton, bar_button
from mazeblocks_editor.screens.dialogs import NameDialog, unsaved_in_words
from mazeblocks_editor.screens.exporting import ExportBrowser
from mazeblocks_editor.screens.form import draw_caption
from mazeblocks_editor.screens.pack_cards import CardGrid
from mazeblocks_editor.screens.pack_labels import PackLabels
from mazeblocks_editor.screens.pack_widgets import (
    LevelCard,
    draw_backdrop,
    draw_chart,
    draw_heading,
    status_of,
)
from mazeblocks_editor.screens.results import open_results

_SIDE_WIDTH = 280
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
    runner: JobRunner

    def edit(self, key: LevelKey) -> None: ...

    def add(self) -> None: ...

    def paste(self) -> None: ...

    def play_from(self, key: LevelKey) -> None: ...

    def save(self, documents: list[Document], then: Handler) -> None: ...

    def pack_changed(self, chosen: LevelKey | None) -> None: ...

    def panel_closed(self, chosen: LevelKey | None) -> None: ...


class PackPanel(Screen):
    is_menu = False
    least_size = bars.LEAST_SIZE

    def __init__(
        self, shell: Shell, host: PanelHost, pack: PackFolder, checker: PackChecker, chosen: LevelKey | None
    ) -> None:
        super().__init__(shell)
        self.pack, self._host, self._checker = pack, host, checker
        self._labels = PackLabels(
            shell, pack, lambda key, value: self._attempt(partial(pack.relabel, key, value))
        )
        self._grid = CardGrid(pack, self)
        self._exporting = self._away = False
        self._listed: object = None  # the levels that `_twins` and the checker know of
        self._twins: dict[int, Twin] = {}
        self._wanted, self._last_place = chosen, 0

    @property
    def keymap(self) -> Keymap:
        return {**PACK_KEYS, **MENU_KEYS}

    @property
    def title(self) -> str:
        return texts.window_title(
            self.pack.listing.name, modified=any(one.modified for one in self.pack.unsaved)
        )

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
        away = not self.shell.active or self.shell.top is not self  # Export, too, writes to the folder
        returned, self._away = self._away and not away, away
        if returned:
            self.pack.refresh()
        self._follow_levels()
        levels, view = self.pack.levels, self._grid.in_view
        if self._grid.to_reveal and (place := self._place) not in view:  # it is about to scroll there
            view = range(max(0, place - self._grid.columns - 2), place + 3)
        in_view = levels[view.start : view.stop] if self.shell.top is self and not self._exporting else []
        news = self._checker.tick([entry.level for entry in in_view if entry.level])
        if self._exporting and self.shell.top is self and self._checker.is_complete:
            self._export()
        return self._grid.tick(seconds) or news or returned

    def act(self, action: Action) -> bool:
        steps = {"left": -1, "right": 1, "up": -self._grid.columns, "down": self._grid.columns}
        if self._grid.cancel_drag() and action.name == "back":
            return True
        if action.name in steps:
            if 0 <= (place := self._place + steps[action.name]) < len(self.pack.levels):
                self.choose(self.pack.levels[place].key)
        elif (name := {"confirm": "edit", "pack": "back"}.get(action.name, action.name)) in self._handlers():
            if self.shell.typing and name in ("earlier", "later", "delete", "paste", *ROLES):
                return False
            self.shell.focused = None
            if (handler := self._handlers()[name]) and (not action.held or name in ("earlier", "later")):
                handler()
        else:
            return False
        return True

    def grab(self, control: str, point: Point) -> bool:
        if (key := self._grid.grab(control, point)) is not None:
            self._wanted = key
        return key is not None

    def drag(self, point: Point) -> None:
        self._grid.drag(point)

    def release(self, point: Point) -> None:
        if dropped := self._grid.drop(point):
            self._move(*dropped)

    def choose(self, key: LevelKey | None) -> None:
        self._wanted, self._grid.to_reveal = key, True

    def card(self, place: int) -> LevelCard:
        self._follow_levels()
        return LevelCard.of(self.pack.levels[place], self._checker, self._twins.get(place))

    def clicked(self, key: LevelKey) -> None:
        again, self._wanted = key == self._chosen, key
        if again and (edit := self._handlers()["edit"]):
            edit()

    def toggle_role(self, key: LevelKey, role: str) -> None:
        self._with_files(key, [key], lambda path: self.pack.toggle_role(path, role))

    def add(self) -> None:
        self._host.add()

    def draw(self, canvas: Canvas) -> None:
        handlers, place = self._handlers(), self._place
        draw_backdrop(canvas, self.pack.listing.described.theme)
        page = canvas.window.inset(GAP)
        side = Rect.between(page.x, page.y + TOUCH + GAP, page.x + _SIDE_WIDTH, page.bottom)
        main = Rect.between(side.right + GAP, side.y, page.right, page.bottom - TOUCH - _LINE)
        self._draw_toolbar(canvas, page._replace(height=TOUCH), main.x, handlers)
        widgets.sheet(canvas, side)
        rest = draw_caption(canvas, _("Par by level"), self._labels.draw(canvas, side.inset(12, 8)))
        chart = rest._replace(height=min(130, rest.height - 12))
        draw_chart(canvas, chart, self.pack.levels, self._checker, place)
        self._grid.draw(canvas, main, place)
        remark, line = self._remark(), Rect(main.x, main.bottom, main.width, _LINE)
        if not self.shell.notice:
            canvas.paragraph(remark.text, line, skin.SMALL._replace(halo=True), remark.colour)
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
        levels, wanted = self.pack.levels, self._wanted
        if self._last_place >= len(levels) or levels[self._last_place].key != wanted:
            wanted = self.pack.key_of(wanted) if isinstance(wanted, Document) else wanted  # it may be saved
            places = (place for place, entry in enumerate(levels) if entry.key == wanted)
            self._last_place = next(places, self._last_place)
        return max(0, min(self._last_place, len(levels) - 1))

    @property
    def _chosen(self) -> LevelKey | None:
        return levels[self._place].key if (levels := self.pack.levels) else None

    def _follow_levels(self) -> None:
        if self._listed is not (listed := self.pack.levels):
            self._listed, self._twins = listed, find_twins(entry.level for entry in listed)
            self._checker.take(entry.level for entry in listed if entry.level)

    def _handlers(self) -> dict[str, Handler | None]:
        pack, key, place, unsaved = self.pack, self._chosen, self._place, self.pack.unsaved
        handlers: dict[str, Handler | None] = {
            **dict.fromkeys(
                ["playtest", "edit", "rename", "duplicate", "earlier", "later", "delete", *ROLES]
            ),
            "undo": partial(self._undo_or_redo, back=True) if pack.next_undo else None,
            "redo": partial(self._undo_or_redo, back=False) if pack.next_redo else None,
            "save all": partial(self._host.save, unsaved, lambda: None) if unsaved else None,
            "export": self._export if pack.listing.files or unsaved else None,
            "results": partial(open_results, self.shell, pack.folder) if pack.listing.files else None,
            "back": self.close,
            "new": self._host.add,
            "paste": self._host.paste,
            "quit": self.shell.ask_to_quit,
        }
        if key is not None:
            handlers |= {
                **{role: partial(self.toggle_role, key, role) for role in ROLES},
                "playtest": partial(self._host.play_from, key),
                "delete": partial(self._delete, key),
                "earlier": partial(self._move, key, place - 1) if place else None,
                "later": partial(self._move, key, place + 1) if place + 1 < len(pack.levels) else None,
            }
            if pack.levels[place].can_be_edited:
                handlers |= {
                    "edit": partial(self._host.edit, key),
                    "rename": partial(self._rename, key),
                    "duplicate": partial(self._attempt, partial(pack.duplicate, key)),
                }
        return handlers

    def _draw_toolbar(self, canvas: Canvas, rect: Rect, left: float, handlers: bars.Actions) -> None:
        back = bar_button("back", _("Editor"), game_icons.back, _("Back to the board"), 110, 14)
        buttons = [back, *bars.undo_buttons(), bars.save_all_button(worded=False)]
        bars.draw_buttons(canvas, rect[:2], handlers, buttons)
        levels, text = self.pack.levels, _("Export…")
        if self._exporting:
            number = min(len(levels), 1 + sum(bool(status_of(entry, self._checker)) for entry in levels))
            text = _("Checking {number} of {total}…").format(number=number, total=len(levels))
        tip = _("Check the pack, and write it as one file to share")
        export = bar_button("export", text, None, tip, 170 if self._exporting else 110)
        play_tip = _("Play on from this level, keeping no score")
        buttons = [
            bar_button("results", _("Results…"), None, _("See how your players did"), 96),
            bar_button("playtest", _("Playtest"), game_icons.play, play_tip, 116),
        ]
        x = rect.right - export.width - sum(button.width + button.gap for button in buttons)
        end = bars.draw_buttons(canvas, (x, rect.y), handlers, buttons)
        bars.draw_buttons(canvas, (end, rect.y), handlers, [export], widgets.PRIMARY)
        draw_heading(canvas, Rect.between(left + 6, rect.y, x - GAP, rect.bottom), self.pack)

    def _remark(self) -> Remark:
        if self.pack.listing.error:
            return Remark(str(self.pack.listing.error), skin.RED)
        if not self.pack.levels:
            return Remark(_("No levels yet. Add the first one."), skin.SOFT)
        card = self.card(self._place)
        if details := " ".join(filter(None, (finding.detail for finding in card.findings))):
            return Remark(details, card.colour)
        return Remark(_("Drag a card to move it. Every change here is saved at once."), skin.SOFT)

    def _attempt(self, change: Callable[[], LevelKey | None]) -> bool:
        chosen, passed_over = self._chosen, self.pack.passed_over
        self.shell.dismiss_notice()
        try:
            chosen = change() or chosen
        except (LevelError, Refused) as error:
            self.shell.notify(_("Not changed. {reason}").format(reason=error))
            return False
        finally:
            self.choose(chosen)
        self._host.pack_changed(self._chosen)
        if not passed_over:
            return True
        text = ngettext(
            "The author of {count} level is not changed. {reason}",
            "The author of {count} levels is not changed. {reason}",
            len(passed_over),
        )
        self.shell.notify(text.format(count=len(passed_over), reason=passed_over[0]))
        passed_over.clear()
        return False

    def _with_files(
        self, key: LevelKey, among: list[LevelKey], change: Callable[[Path], LevelKey | None]
    ) -> None:
        """world.toml can only name files, so the new levels that a change concerns are saved first."""
        new = [one for one in among if isinstance(one, Document)]

        def go_on() -> None:
            if (path := key if isinstance(key, Path) else key.path) is not None:
                self._attempt(partial(change, path))

        if new:
            self._host.save(new, go_on)
        else:
            go_on()

    def _move(self, key: LevelKey, place: int) -> None:
        order = self.pack.order
        first, last = sorted((order.index(key), place))
        position = place - sum(isinstance(one, Document) for one in order[:first])
        self._with_files(key, order[first : last + 1], lambda path: self.pack.move(path, position))

    def _undo_or_redo(self, *, back: bool) -> None:
        pack = self.pack
        if (step := pack.next_undo if back else pack.next_redo) is None:
            return

        def take() -> None:
            if self._attempt(pack.undo if back else pack.redo):
                self.shell.notify(step.notices.undone if back else step.notices.redone, skin.BRIEF_NOTICE)

        if (key := pack.edited_level_removed_by(step)) is None:
            take()
            return
        if back:
            text = _("Undo would take “{name}” out of the pack, with your work on it. Redo brings it back.")
        else:
            text = _("Redo would take “{name}” out of the pack, with your work on it. Undo brings it back.")
        remove = Answer("remove", _("Remove"), take, destroys=True)
        Question(
            self.shell, _("Remove the level?"), text.format(name=pack.name_of(key)), remove, cancel()
        ).ask()

    def _rename(self, key: LevelKey) -> None:
        def accept(typed: str) -> None:
            self.choose(self.pack.rename(key, typed))

        about = _("Stars belong to the puzzle, so players keep theirs.")
        NameDialog(
            self.shell, _("Rename the level"), about, _("Rename"), self.pack.name_of(key), accept
        ).ask()

    def _delete(self, key: LevelKey) -> None:
        name = self.pack.name_of(key)
        if self._attempt(partial(self.pack.delete, key)):
            self.shell.notify(
                _("Deleted “{name}”. Undo brings it back.").format(name=name), skin.BRIEF_NOTICE
            )

    def _export(self) -> None:
        """Waits, if it must, until every level has been saved and solved."""
        self._exporting = False
        if unsaved := self.pack.unsaved:
            save = Answer("save", _("Save All"), partial(self._host.save, unsaved, self._export))
            Question(self.shell, _("Save before exporting?"), unsaved_in_words(unsaved), save, cancel()).ask()
            return
        self.shell.dismiss_notice()
        self.pack.refresh()
        cards = list(map(self.card, range(len(self.pack.listing.files))))
        for card in cards:
            if card.status and card.status.error:
                self.choose(card.entry.key)
                text = _("Not exported. {name}: {reason}")
                self.shell.notify(text.format(name=card.entry.name, reason=card.status.detail))
                return
        self._exporting = not all(card.status for card in cards)
        if not self._exporting:
            warned = sum(1 for card in cards if card.findings)
            ExportBrowser(self.shell, self._host.runner, self.pack, warned).ask()
