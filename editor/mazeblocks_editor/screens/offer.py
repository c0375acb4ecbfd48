"""Offers the drafts that crashes have left, one at a time."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks_editor import texts
from mazeblocks_editor.files.recovery import Abandoned
from mazeblocks_editor.model.kind_editor import listings
from mazeblocks_editor.screens.dialogs import Answer, Question

_PICTURE = 88


def offer(shell: Shell, waiting: Iterator[Abandoned], restore: Callable[[Abandoned], object]) -> None:
    if (found := next(waiting, None)) is None:
        return

    def pass_on(let_go: Callable[[], None]) -> None:
        let_go()
        offer(shell, waiting, restore)

    answers = (
        Answer(_("Restore"), partial(restore, found)),
        Answer(_("Discard"), partial(pass_on, found.claim.discard), destroys=True),
        Answer(_("Not Now"), partial(pass_on, found.claim.release)),
    )
    RecoveryOffer(shell, found, answers).ask()


class RecoveryOffer(Question):
    """Most drafts are called Untitled, so it shows the board and the file too."""

    extra_height = _PICTURE + 16

    def __init__(self, shell: Shell, found: Abandoned, answers: tuple[Answer, ...]) -> None:
        self._draft, self._path = found.document.draft, found.document.path
        super().__init__(
            shell, _("Restore unsaved work?"), texts.ask_recovery(self._draft.name, found.time), answers
        )
        self._level: Level | None = None
        with suppress(LevelError):
            self._level = self._draft.unlabelled.level()

    def draw_extra(self, canvas: Canvas, rect: Rect) -> None:
        canvas.panel(rect)
        centre = (rect.x + rect.height / 2, rect.centre[1])
        if self._level is None:
            canvas.icon(icons.warning, centre, 32, skin.SOFT)
        else:
            canvas.picture(partial(Thumbnail, self._level, theme_for(self._level).palette), centre, _PICTURE)
        line = Rect.between(rect.x + rect.height + 4, rect.y + 18, rect.right - 10, rect.y + 40)
        width, height = self._draft.size
        canvas.label(
            f"{listings()[self._draft.kind_name].title}, {width}x{height}", line, skin.STRONG, align="left"
        )
        where = _("It has no file yet.") if self._path is None else texts.short_path(self._path)
        canvas.paragraph(where, line._replace(y=line.bottom, height=44), skin.SMALL, skin.SOFT, "left")
