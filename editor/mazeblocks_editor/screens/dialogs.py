"""The editor's small dialogs: a new level, a name, and the offer to restore unsaved work."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import MAX_NAME_LENGTH, Level
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.screens.file_chooser import short_path
from mazeblocks.ui.screens.question import Answer, Question
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks_editor import texts
from mazeblocks_editor.files.recovery import Abandoned
from mazeblocks_editor.model.draft import in_words
from mazeblocks_editor.model.kind_editor import Listing, listings
from mazeblocks_editor.model.rows import Switch
from mazeblocks_editor.screens.form import draw_switch

_KIND_HEIGHT = 64
_PICTURE = 88
_PREVIEW_HEIGHT = _PICTURE + 16


class NewDialog(Screen):
    """`begin` gets the kind, or None for a new pack, and whether the level is to join the current pack."""

    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        usual_kind: str,
        pack: str | None,
        stay: bool,
        begin: Callable[[str | None, bool], object],
    ) -> None:
        super().__init__(shell)
        self._pack, self._stay, self._begin = pack, stay, begin
        self.first_focus = f"kind:{usual_kind}"

    def ask(self) -> None:
        self.shell.open(self)
        self.shell.focus_by_name(self.first_focus or "")

    def neighbour_of(self, name: str, side: Side) -> str | None:
        """The choices are one column, with the close button at its head."""
        if side in (Side.N, Side.S):
            return None
        return self.first_focus if name == "close" and side is Side.W else name

    def draw(self, canvas: Canvas) -> None:
        pitch, switch = _KIND_HEIGHT + GAP, 0 if self._pack is None else TOUCH + GAP
        inside = widgets.dialog(
            canvas, _("New level"), 380, (len(listings()) + 1) * pitch + switch, self.close
        )
        rect = inside._replace(height=_KIND_HEIGHT)
        for kind, listing in listings().items():
            self._draw_choice(canvas, f"kind:{kind}", rect, listing, kind)
            rect = rect.moved(0, pitch)
        if self._pack is not None:
            row = Switch("in pack", _("In the pack “{pack}”").format(pack=self._pack), self._stay, bool)
            draw_switch(canvas, row, rect._replace(height=TOUCH), self._flip)
        self._draw_choice(
            canvas,
            "new pack",
            rect.moved(0, switch + GAP),
            Listing(N_("A new pack…"), N_("Several levels in order, to share as one file")),
            None,
        )

    def _draw_choice(self, canvas: Canvas, name: str, rect: Rect, listing: Listing, kind: str | None) -> None:
        style = widgets.CHOSEN if name == self.first_focus else widgets.PLAIN if kind else widgets.QUIET
        ink = widgets.plate(canvas, name, rect, partial(self._choose, kind), style)
        line = Rect(rect.x + 20, rect.y + 10, rect.width - 40, 22)
        canvas.label(_(listing.title), line, skin.VALUE._replace(size=19), ink, "left")
        canvas.label(_(listing.about), line.moved(0, 22), skin.SMALL, skin.SOFT, "left")

    def _flip(self) -> None:
        self._stay = not self._stay

    def _choose(self, kind: str | None) -> None:
        self.close()
        self._begin(kind, self._stay)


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
    """Offers the drafts that crashes have left, one at a time."""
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
        ).format(
            name=self._draft.name[:80],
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
