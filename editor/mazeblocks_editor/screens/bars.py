"""Where the editor's parts go, and the bars above and below its board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from mazeblocks.ui import icons as game_icons
from mazeblocks.ui import theme, widgets
from mazeblocks.ui.icons import Icon
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.sheet import LINE_SPACING, Sheet
from mazeblocks.ui.texts import COPY_CODE, KEYS_TIP, PASTE_CODE
from mazeblocks.ui.theme import GAP, TOUCH
from mazeblocks.ui.widgets import Action, Card, Style
from mazeblocks_editor import icons, texts
from mazeblocks_editor.readout import Remark
from mazeblocks_editor.screens.panels import PANEL_WIDTH

Actions = Mapping[str, Action | None]  # by the button's name; None disables it

LEAST_SIZE = (960, 560)
_BUTTON_FONT = theme.Font(14, bold=True)
_CARD_HEIGHT = 50
_MESSAGE_HEIGHT = 56
_WIDEST_MESSAGE = 720

# Name, width, text, icon, tip, and the gap that follows
_TOOLBAR: tuple[tuple[str, float, str, Icon | None, str, float], ...] = (
    ("new", 80, texts.NEW, icons.page, texts.NEW_TIP, 4),
    ("open", 84, texts.OPEN, icons.folder, texts.OPEN_TIP, 4),
    ("save", 82, texts.SAVE, icons.disk, texts.SAVE_TIP, 4),
    ("save as", 78, texts.SAVE_AS, None, texts.SAVE_AS_TIP, 14),
    ("undo", TOUCH, "", game_icons.undo, texts.UNDO_TIP, 4),
    ("redo", TOUCH, "", game_icons.redo, texts.REDO_TIP, 14),
    ("copy", TOUCH, "", icons.copy, texts.COPY_TIP, 4),
    ("paste", TOUCH, "", icons.paste, texts.PASTE_TIP, 14),
)
_ROOMY = 1120  # a toolbar this wide spells out these too
_ROOMY_TEXTS = {"copy": COPY_CODE, "paste": PASTE_CODE}


@dataclass(frozen=True)
class Places:
    toolbar: Rect
    palette: Rect
    settings: Rect
    cards: Rect
    board: Rect
    message: Rect
    buttons: Rect

    @classmethod
    def within(cls, window: Rect) -> Self:
        page = window.inset(GAP)
        toolbar = page._replace(height=TOUCH)
        palette = Rect.between(page.x, toolbar.bottom + GAP, page.x + PANEL_WIDTH, page.bottom)
        settings = palette._replace(x=page.right - PANEL_WIDTH)
        middle = Rect.between(palette.right + GAP, palette.y, settings.x - GAP, page.bottom)
        cards = middle._replace(height=_CARD_HEIGHT)
        buttons = Rect(middle.x, middle.bottom - TOUCH, middle.width, TOUCH)
        message = Rect(middle.x, buttons.y - GAP - _MESSAGE_HEIGHT, middle.width, _MESSAGE_HEIGHT)
        board = Rect.between(middle.x, cards.bottom + GAP, middle.right, message.y - GAP)
        return cls(toolbar, palette, settings, cards, board, _centred(message, _WIDEST_MESSAGE), buttons)


def _centred(rect: Rect, width: float) -> Rect:
    return Rect.around(rect.centre, min(rect.width, width), rect.height)


def _button(
    sheet: Sheet,
    actions: Actions,
    name: str,
    rect: Rect,
    text: str,
    icon: Icon | None,
    tip: str,
    style: Style = widgets.QUIET,
) -> None:
    action = actions[name]
    widgets.button(
        sheet,
        name,
        rect,
        action or (lambda: None),
        text,
        icon,
        style,
        enabled=bool(action),
        tip=tip,
        font=_BUTTON_FONT,
    )


def draw_toolbar(sheet: Sheet, rect: Rect, actions: Actions, file: str, *, modified: bool) -> None:
    x = rect.x
    for name, width, text, icon, tip, gap in _TOOLBAR:
        if name in _ROOMY_TEXTS and rect.width >= _ROOMY:
            width, text = 122, _ROOMY_TEXTS[name]
        _button(sheet, actions, name, Rect(x, rect.y, width, TOUCH), text, icon, tip)
        x += width + gap
    keys = Rect(rect.right - TOUCH, rect.y, TOUCH, TOUCH)
    playtest = Rect.between(rect.right - PANEL_WIDTH, rect.y, keys.x - 4, rect.bottom)
    words = Rect.between(x, rect.y, playtest.x - 14, rect.bottom)
    sheet.label(file, words.moved(0, -9 * modified), theme.BODY, theme.SOFT, "right")
    if modified:
        sheet.label(texts.UNSAVED_CHANGES, words.moved(0, 10), theme.SMALL, theme.YELLOW, "right")
    _button(
        sheet, actions, "playtest", playtest, texts.PLAYTEST, icons.play, texts.PLAYTEST_TIP, widgets.SUCCESS
    )
    _button(sheet, actions, "keys", keys, "", game_icons.question, KEYS_TIP)


def draw_cards(sheet: Sheet, rect: Rect, cards: Sequence[Card]) -> None:
    row = _centred(rect, len(cards) * 190)
    for place, card in zip(row.columns(len(cards), GAP), cards, strict=True):
        widgets.card(sheet, place, card)


def draw_message(sheet: Sheet, rect: Rect, message: str, remark: Remark | None) -> None:
    sheet.panel(rect)
    inside = rect.inset(10, 3)
    if remark is None:
        sheet.paragraph(message, inside, theme.BODY)
    elif sheet.text_width(remark.text, theme.SMALL) > inside.width:  # it needs the room
        sheet.paragraph(remark.text, inside, theme.SMALL, remark.colour)
    else:
        line = Rect(inside.x, rect.centre[1] - 21, inside.width, 21)
        sheet.paragraph(message, line, theme.BODY)
        sheet.label(remark.text, line.moved(0, 22), theme.SMALL, remark.colour)


def draw_notice(sheet: Sheet, message: Rect, text: str) -> Rect:
    """Over the message, since at the top of the window it would hide the toolbar."""
    lines = min(5, len(sheet.wrapped(text, theme.BODY, message.width - 24)))
    top = min(message.y, message.bottom - lines * theme.BODY.size * LINE_SPACING - 14)
    rect = Rect.between(message.x, top, message.right, message.bottom)
    sheet.panel(rect, theme.SOLID_PANEL, theme.YELLOW)
    sheet.paragraph(text, rect.inset(12, 4), theme.BODY)
    return rect


def draw_tests(sheet: Sheet, rect: Rect, actions: Actions, *, urge_scramble: bool) -> None:
    scramble, solution = _centred(rect, 380).columns(2, GAP)
    style = widgets.PRIMARY if urge_scramble else widgets.PLAIN
    _button(sheet, actions, "scramble", scramble, texts.SCRAMBLE, icons.dice, texts.SCRAMBLE_TIP, style)
    _button(
        sheet,
        actions,
        "solution",
        solution,
        texts.SOLUTION,
        game_icons.hint,
        texts.SOLUTION_TIP,
        widgets.PLAIN,
    )


def draw_steps(sheet: Sheet, rect: Rect, actions: Actions, position: str) -> None:
    row = _centred(rect, 380)
    back = row._replace(width=72)
    end = Rect(row.right - TOUCH, row.y, TOUCH, TOUCH)
    onward = back._replace(x=end.x - 2 * GAP - back.width)
    _button(sheet, actions, "step back", back, "", game_icons.back, texts.STEP_BACK_TIP, widgets.PLAIN)
    sheet.label(position, Rect.between(back.right, row.y, onward.x, row.bottom), theme.STRONG)
    _button(sheet, actions, "step on", onward, "", game_icons.onward, texts.STEP_ON_TIP, widgets.PRIMARY)
    _button(sheet, actions, "end solution", end, "", game_icons.close, texts.END_SOLUTION_TIP)
