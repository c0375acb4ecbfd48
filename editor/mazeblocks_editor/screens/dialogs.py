"""The editor's small dialogs: a new level, a choice of pack, a name, and the offer to restore work."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.level import MAX_NAME_LENGTH, Level
from mazeblocks.store.world_files import WorldListing
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.screens.file_chooser import short_path
from mazeblocks.ui.screens.question import Answer, Question
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.files.recovery import Abandoned
from mazeblocks_editor.model.draft import in_words
from mazeblocks_editor.model.kind_editor import listings
from mazeblocks_editor.model.rows import Switch
from mazeblocks_editor.screens.form import CAPTION_HEIGHT, draw_caption, draw_switch

_KIND_HEIGHT = 64
_PITCH = _KIND_HEIGHT + GAP
_PICTURE = 88
_PREVIEW_HEIGHT = _PICTURE + 16


class Choice(NamedTuple):
    name: str  # of its button
    title: str
    about: str
    action: Handler


class _ChoiceDialog(Screen):
    is_overlay = True

    def ask(self) -> None:
        self.shell.open(self)
        self.shell.focus_by_name(self.first_focus or "")

    def _draw_choice(self, canvas: Canvas, rect: Rect, choice: Choice, style: widgets.Style) -> None:
        def choose() -> None:
            self.close()
            choice.action()

        style = widgets.CHOSEN if choice.name == self.first_focus else style
        ink = widgets.plate(canvas, choice.name, rect, choose, style)
        line = Rect(rect.x + 20, rect.y + 10, rect.width - 40, 22)
        canvas.label(choice.title, line, skin.VALUE._replace(size=19), ink, "left")
        canvas.label(choice.about, line.moved(0, 22), skin.SMALL, skin.SOFT, "left")


class NewDialog(_ChoiceDialog):
    """`begin` gets the kind, and whether the level is to join the current pack.

    `copies` are the ways to add a level that exists, in a second column. `others` come last.
    """

    def __init__(
        self,
        shell: Shell,
        usual_kind: str,
        pack: str | None,
        stay: bool,
        begin: Callable[[str, bool], object],
        copies: Sequence[Choice],
        others: Sequence[Choice],
    ) -> None:
        super().__init__(shell)
        self._pack, self._stay, self._begin, self._copies, self._others = pack, stay, begin, copies, others
        self.first_focus = f"kind:{usual_kind}"

    def neighbour_of(self, name: str, side: Side) -> str | None:
        """A single column has the close button at its head."""
        if side in (Side.N, Side.S) or self._copies:
            return None
        return self.first_focus if name == "close" and side is Side.W else name

    def draw(self, canvas: Canvas) -> None:
        columns, head = (2, CAPTION_HEIGHT) if self._copies else (1, 0)
        switch = 0 if self._pack is None else TOUCH + GAP
        height = head + (len(listings()) + -(-len(self._others) // columns)) * _PITCH + switch
        title = _("Add a level") if self._copies else _("New level")
        inside = widgets.dialog(canvas, title, 380 * columns, height, self.close)
        places = inside._replace(height=_KIND_HEIGHT).columns(columns, 2 * GAP)
        kinds = [
            Choice(f"kind:{kind}", _(listing.title), _(listing.about), partial(self._choose, kind))
            for kind, listing in listings().items()
        ]
        for place, caption, choices in zip(
            places, (_("New"), _("A copy of")), (kinds, self._copies), strict=False
        ):
            if head:
                draw_caption(canvas, caption, place.moved(16, 0))
            for number, choice in enumerate(choices):
                self._draw_choice(canvas, place.moved(0, head + number * _PITCH), choice, widgets.PLAIN)
        below = head + len(kinds) * _PITCH
        if self._pack is not None:
            row = Switch("in pack", _("In the pack “{pack}”").format(pack=self._pack), self._stay, bool)
            draw_switch(canvas, row, places[0].moved(0, below)._replace(height=TOUCH), self._flip)
        for number, choice in enumerate(self._others):
            rect = places[number % columns].moved(0, below + switch + GAP + number // columns * _PITCH)
            self._draw_choice(canvas, rect, choice, widgets.QUIET)

    def _flip(self) -> None:
        self._stay = not self._stay

    def _choose(self, kind: str) -> None:
        self._begin(kind, self._stay)


class PackChooser(_ChoiceDialog):
    """One of the designer's packs, or a new one. `level` is the name of the level that is to join it."""

    first_focus = "new pack"

    def __init__(
        self,
        shell: Shell,
        level: str | None,
        packs: Sequence[WorldListing],
        choose: Callable[[Path], object],
        new: Handler,
    ) -> None:
        super().__init__(shell)
        self._heading = _("Copy “{name}” to a pack").format(name=level[:24]) if level else _("Your packs")
        self._scroller = Scroller()
        about = _("Several levels in order, to share as one file")
        self._choices = [Choice("new pack", _("A new pack…"), about, new)]
        for pack in packs:
            about = ngettext("{count} level · {folder}", "{count} levels · {folder}", len(pack.files))
            about = about.format(count=len(pack.files), folder=short_path(pack.folder, 48))
            self._choices.append(
                Choice(f"pack:{pack.folder}", pack.name, about, partial(choose, pack.folder))
            )

    def draw(self, canvas: Canvas) -> None:
        height = len(self._choices) * _PITCH
        inside = widgets.dialog(canvas, self._heading, 480, min(height, 5.5 * _PITCH), self.close)
        with canvas.scrolling(self._scroller, inside.inset(-14, 0), height - 0.01) as top:
            for number, choice in enumerate(self._choices):
                rect = Rect(inside.x, top + 4 + number * _PITCH, inside.width, _KIND_HEIGHT)
                self._draw_choice(canvas, rect, choice, widgets.PLAIN)


def unsaved_in_words(documents: Sequence[Document]) -> str:
    if len(documents) == 1:
        return _("“{name}” has changes that are not saved.").format(name=documents[0].draft.name[:80])
    text = ngettext(
        "{count} level has changes that are not saved: {names}",
        "{count} levels have changes that are not saved: {names}",
        len(documents),
    )
    names = [_("“{name}”").format(name=document.draft.name[:30]) for document in documents]
    return text.format(count=len(names), names=", ".join(names if len(names) <= 5 else [*names[:4], "…"]))


class NameDialog(Screen):
    """If `accept` raises LevelError or Refused, it comes back with the name as typed and the reason."""

    is_overlay = True
    first_focus = "confirm"

    def __init__(
        self, shell: Shell, title: str, about: str, verb: str, name: str, accept: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self._heading, self._about, self._verb, self._accept = title, about, verb, accept
        self._name, self._error = TextField(name), ""

    def ask(self) -> None:
        self.shell.open(self)
        self.shell.focus_by_name("name")

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, self._heading, 440, 60 + GAP + TOUCH, self.close)
        colour = skin.RED if self._error else skin.SOFT
        canvas.paragraph(self._error or self._about, inside._replace(height=60), skin.BODY, colour, "left")
        confirm = Rect(inside.right - 110, inside.bottom - TOUCH, 110, TOUCH)
        self._name.draw(canvas, "name", Rect.between(inside.x, confirm.y, confirm.x - GAP, inside.bottom))
        widgets.button(canvas, "confirm", confirm, self._confirm, self._verb, style=widgets.PRIMARY)

    def _confirm(self) -> None:
        name = self._name.text.strip()
        self.close()
        try:
            if not 0 < len(name) <= MAX_NAME_LENGTH:
                raise Refused(texts.name_too_long() if name else _("Type a name."))
            self._accept(name)
        except (LevelError, Refused) as error:
            self._error = in_words(error, name) if isinstance(error, LevelError) else str(error)
            self.ask()


def offer_recovery(
    shell: Shell, waiting: Iterator[Abandoned], restore: Callable[[Abandoned], object]
) -> None:
    """Offers the work that crashes have left, one editor's at a time."""
    if (found := next(waiting, None)) is None:
        return

    def pass_on(let_go: Callable[[], None]) -> None:
        let_go()
        offer_recovery(shell, waiting, restore)

    answers = (
        Answer("restore", _("Restore"), partial(restore, found)),
        Answer("discard", _("Discard"), partial(pass_on, found.claim.discard), destroys=True),
        Answer("not now", _("Not Now"), partial(pass_on, found.claim.release)),
    )
    RecoveryOffer(shell, found, answers).ask()


class RecoveryOffer(Question):
    """Most drafts are called Untitled, so it shows the board and the file too."""

    height = Question.height + _PREVIEW_HEIGHT

    def __init__(self, shell: Shell, found: Abandoned, answers: tuple[Answer, ...]) -> None:
        self._draft, self._path = found.document.draft, found.document.path
        moment = time.localtime(found.time)
        text = _(
            "The editor ended before “{name}” was saved. Your work is kept as it was on {date} at {time}."
        )
        if others := len(found.documents) - 1:
            text = ngettext(
                "The editor ended before “{name}” and {count} other level were saved. "
                "Your work is kept as it was on {date} at {time}.",
                "The editor ended before “{name}” and {count} other levels were saved. "
                "Your work is kept as it was on {date} at {time}.",
                others,
            )
        text = text.format(
            name=self._draft.name[:80],
            count=others,
            date=time.strftime("%Y-%m-%d", moment),
            time=time.strftime("%H:%M", moment),
        )
        super().__init__(shell, _("Restore unsaved work?"), text, *answers)
        self._level: Level | None = None
        with suppress(LevelError):
            self._level = self._draft.unlabelled.level()

    def draw_extra(self, canvas: Canvas, below_text: Rect) -> None:
        rect = below_text._replace(height=_PREVIEW_HEIGHT)
        canvas.panel(rect)
        centre = (rect.x + rect.height / 2, rect.centre[1])
        if self._level is None:
            canvas.icon(icons.warning, centre, 32, skin.SOFT)
        else:
            canvas.picture(partial(Thumbnail, self._level, theme_for(self._level).palette), centre, _PICTURE)
        line = Rect.between(rect.x + rect.height + 4, rect.y + 18, rect.right - 10, rect.y + 40)
        width, height = self._draft.size
        kind = _(listings()[self._draft.kind_name].title)
        canvas.label(f"{kind}, {width}x{height}", line, skin.STRONG, align="left")
        where = _("It has no file yet.") if self._path is None else short_path(self._path)
        canvas.paragraph(where, line._replace(y=line.bottom, height=44), skin.SMALL, skin.SOFT, "left")
