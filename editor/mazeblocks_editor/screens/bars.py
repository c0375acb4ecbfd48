"""Where the editor's parts go, and the bars above and below its board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from mazeblocks.core.i18n import _
from mazeblocks.ui.board.guide import signpost
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import LINE_SPACING, Canvas, Tip
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Card, Handler, Style
from mazeblocks_editor import icons
from mazeblocks_editor.keymap import key_name
from mazeblocks_editor.model.readout import Remark
from mazeblocks_editor.screens.level_strip import STRIP_WIDTH
from mazeblocks_editor.screens.panels import PANEL_WIDTH

Actions = Mapping[str, Handler | None]  # by the button's name; None disables it

LEAST_SIZE = (960, 560)
_BUTTON_FONT = skin.Font(14, bold=True)
_MESSAGE_FONT, _REMARK_FONT = skin.Font(16, halo=True), skin.SMALL._replace(halo=True)
_URGED = widgets.CHOSEN._replace(fill=widgets.QUIET.fill)  # dark, as it stands on scenery
_CARD_HEIGHT = 50
_MESSAGE_HEIGHT = 56
_WIDEST_MESSAGE = 720

_ROOMY = 1220  # a toolbar this wide has words on Copy and Paste too
_TIGHT = 1020  # one narrower than this has no icons beside its words


class BarButton(NamedTuple):
    name: str
    text: str
    icon: Icon | None
    tip: Tip | str
    width: float = TOUCH
    gap: float = 4  # after it


def bar_button(
    name: str, text: str, icon: Icon | None, tip: str, width: float = TOUCH, gap: float = 4
) -> BarButton:
    """One that is named after its action, so that its tip ends with that action's key."""
    return BarButton(name, text, icon, Tip(tip, name), width, gap)


def undo_buttons() -> list[BarButton]:
    return [
        bar_button("undo", "", game_icons.undo, _("Undo")),
        bar_button("redo", "", game_icons.redo, _("Redo"), gap=14),
    ]


def save_all_button(*, worded: bool) -> BarButton:
    tip = _("Save every level of the pack that has unsaved edits")
    button = bar_button("save all", "", icons.disks, tip, gap=14)
    return button._replace(text=_("Save All"), width=108) if worded else button


def _toolbar_buttons(width: float, *, in_pack: bool) -> list[BarButton]:
    copy = bar_button("copy", "", game_icons.copy, _("Copy this level's share code"))
    paste = bar_button("paste", "", game_icons.paste, _("Open the share code on the clipboard"), gap=14)
    if width >= _ROOMY + (120 if in_pack else 0):
        copy = copy._replace(text=_("Copy Code"), width=128)
        paste = paste._replace(text=_("Paste Code"), width=128)
    files = [
        bar_button("pack", _("Pack"), game_icons.levels, _("The levels of this pack, in order"), 86, gap=14),
        bar_button("new", _("New"), icons.page, _("Start a new level"), 84),
        bar_button("open", _("Open"), game_icons.folder, _("Open a level"), 88),
        bar_button("save", _("Save"), icons.disk, _("Save"), 86),
    ]
    if width < _TIGHT:
        files = [button._replace(icon=None, width=button.width - 26) for button in files]
    save_as = bar_button("save as", _("Save As"), None, _("Save under another name"), 78, gap=14)
    saves = [save_as._replace(gap=4), save_all_button(worded=width >= _ROOMY - 80)] if in_pack else [save_as]
    return [*files, *saves, *undo_buttons(), copy, paste]


def _insight_buttons() -> list[BarButton]:
    return [
        bar_button(
            "scramble",
            _("Scramble to par…"),
            icons.dice,
            _("Rearrange the board into a puzzle of an exact par"),
        ),
        bar_button(
            "solution", _("Solution"), game_icons.hint, _("Step through the shortest way that is known")
        ),
        bar_button("plan", _("Plan"), signpost, _("Watch the solution, explained as nudges explain it")),
        bar_button(
            "suggest", _("Suggest"), icons.spark, _("Find single edits that make it harder or easier")
        ),
        bar_button(
            "keep solution",
            _("Keep my solution"),
            game_icons.tick,
            _("Keep the playtest's winning moves as the intended solution"),
        ),
        BarButton(
            "forget solution",
            _("Forget solution"),
            game_icons.close,
            _("The intended solution no longer wins: take it out of the level"),
        ),
    ]


@dataclass(frozen=True)
class Places:
    toolbar: Rect
    toolbox: Rect
    settings: Rect
    cards: Rect
    board: Rect
    message: Rect
    buttons: Rect
    strip: Rect

    @classmethod
    def within(cls, window: Rect, *, in_pack: bool = False) -> Self:
        page = window.inset(GAP)
        toolbar = page._replace(height=TOUCH)
        toolbox = Rect.between(page.x, toolbar.bottom + GAP, page.x + PANEL_WIDTH, page.bottom)
        settings = toolbox._replace(x=page.right - PANEL_WIDTH)
        middle = Rect.between(toolbox.right + GAP, toolbox.y, settings.x - GAP, page.bottom)
        cards = middle._replace(height=_CARD_HEIGHT)
        buttons = Rect(middle.x, middle.bottom - TOUCH, middle.width, TOUCH)
        message = Rect(middle.x, buttons.y - GAP - _MESSAGE_HEIGHT, middle.width, _MESSAGE_HEIGHT)
        board = Rect.between(middle.x, cards.bottom + GAP, middle.right, message.y - GAP)
        strip = board._replace(width=STRIP_WIDTH)
        if in_pack and middle.width >= _WIDEST_MESSAGE:  # there is room to keep the board in the middle
            strip = Rect.between(strip.x, middle.y, strip.right, strip.bottom)
            cards, board = cards.inset(STRIP_WIDTH, 0), board.inset(STRIP_WIDTH, 0)
        elif in_pack:
            board = Rect.between(strip.right, board.y, board.right, board.bottom)
        message = _centred(message, _WIDEST_MESSAGE)
        return cls(toolbar, toolbox, settings, cards, board, message, buttons, strip)


def _centred(rect: Rect, width: float) -> Rect:
    return Rect.around(rect.centre, min(rect.width, width), rect.height)


def _button(
    canvas: Canvas,
    actions: Actions,
    name: str,
    rect: Rect,
    text: str,
    icon: Icon | None,
    tip: Tip | str,
    style: Style = widgets.QUIET,
) -> None:
    action = actions[name]
    widgets.button(
        canvas,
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


def draw_buttons(
    canvas: Canvas,
    corner: Point,
    actions: Actions,
    buttons: Sequence[BarButton],
    style: Style = widgets.QUIET,
) -> float:
    """In a row. Returns the x at which it ends."""
    x, y = corner
    for name, text, icon, tip, width, gap in buttons:
        _button(canvas, actions, name, Rect(x, y, width, TOUCH), text, icon, tip, style)
        x += width + gap
    return x


def draw_toolbar(canvas: Canvas, rect: Rect, actions: Actions, file: str, *, modified: bool) -> None:
    x = draw_buttons(canvas, rect[:2], actions, _toolbar_buttons(rect.width, in_pack="save all" in actions))
    keys = Rect(rect.right - TOUCH, rect.y, TOUCH, TOUCH)
    playtest = Rect.between(rect.right - PANEL_WIDTH, rect.y, keys.x - 4, rect.bottom)
    words = Rect.between(x, rect.y, playtest.x - 14, rect.bottom)
    canvas.label(
        file, words.moved(0, -9 if modified else 0), skin.BODY._replace(halo=True), skin.SOFT, "right"
    )
    if modified:
        fits = canvas.text_width(_("unsaved changes"), skin.SMALL) <= words.width
        canvas.label(
            _("unsaved changes") if fits else _("unsaved"),
            words.moved(0, 10),
            skin.SMALL,
            skin.YELLOW,
            "right",
        )
    _button(
        canvas,
        actions,
        "playtest",
        playtest,
        _("Playtest"),
        game_icons.play,
        Tip(_("Play a copy of this level"), "playtest"),
        widgets.PRIMARY,
    )
    _button(canvas, actions, "keys", keys, "", game_icons.question, Tip(_("Keys"), "help"))


def draw_readout(
    canvas: Canvas, places: Places, cards: Sequence[Card], message: str, remark: Remark | None
) -> None:
    _draw_cards(canvas, places.cards, cards)
    _draw_message(canvas, places.message, message, remark)


def _draw_cards(canvas: Canvas, rect: Rect, cards: Sequence[Card]) -> None:
    """A card with a long note gets more of the row."""
    shares = [1 + len(card.note) / 20 for card in cards]
    row = _centred(rect, sum(shares) * 170)
    for number, card in enumerate(cards):
        left, width = (row.width * share / sum(shares) for share in (sum(shares[:number]), shares[number]))
        widgets.card(canvas, Rect(row.x + left, row.y, width, row.height), card)


def _draw_message(canvas: Canvas, rect: Rect, message: str, remark: Remark | None) -> None:
    inside = rect.inset(10, 3)
    if remark is None:
        canvas.paragraph(message, inside, _MESSAGE_FONT, skin.CREAM)
    elif canvas.text_width(remark.text, skin.SMALL) > inside.width:  # it needs the room
        canvas.paragraph(remark.text, inside, _REMARK_FONT, remark.colour)
    else:
        line = Rect(inside.x, rect.centre[1] - 21, inside.width, 21)
        canvas.paragraph(message, line, _MESSAGE_FONT, skin.CREAM)
        canvas.label(remark.text, line.moved(0, 22), _REMARK_FONT, remark.colour)


def draw_notice(canvas: Canvas, message: Rect, text: str) -> Rect:
    """Over the message, since at the top of the window it would hide the toolbar."""
    lines = min(5, len(canvas.wrapped(text, skin.BODY, message.width - 24)))
    top = min(message.y, message.bottom - lines * skin.BODY.size * LINE_SPACING - 14)
    rect = Rect.between(message.x, top, message.right, message.bottom)
    canvas.panel(rect, skin.SOLID_PANEL, skin.YELLOW.faded(0.55), radius=TOUCH / 2)
    canvas.paragraph(text, rect.inset(12, 4), skin.BODY)
    return rect


def draw_insight_buttons(canvas: Canvas, rect: Rect, actions: Actions, *, urge_scramble: bool) -> None:
    buttons = [button for button in _insight_buttons() if button.name in actions]
    row = _centred(rect, 170 * len(buttons))
    widths = [canvas.text_width(button.text, _BUTTON_FONT) for button in buttons]
    margin, left = (row.width - GAP * (len(buttons) - 1) - sum(widths)) / len(buttons), row.x
    for button, width in zip(buttons, widths, strict=True):
        place = row._replace(x=left, width=width + margin)
        left = place.right + GAP
        urged = button.name == "keep solution" or (button.name == "scramble" and urge_scramble)
        icon, style = button.icon if margin > 60 else None, _URGED if urged else widgets.QUIET
        _button(canvas, actions, button.name, place, button.text, icon, button.tip, style)


def draw_steps(
    canvas: Canvas, rect: Rect, actions: Actions, captions: Mapping[str, str], prompts: Prompts
) -> None:
    row = _centred(rect, 580)
    spare = row.width - 3 * TOUCH - 5 * 4
    widths = (TOUCH, 0.33 * spare, TOUCH, 0.41 * spare, 0.26 * spare, TOUCH)
    back, position, onward, other, other_list, end = (
        Rect(row.x + sum(widths[:number]) + 4 * number, row.y, width, TOUCH)
        for number, width in enumerate(widths)
    )
    _button(canvas, actions, "step back", back, "", game_icons.back, Tip(_("Back a move"), "left"))
    canvas.label(captions["position"], position, _BUTTON_FONT._replace(halo=True))
    _button(canvas, actions, "step on", onward, "", game_icons.onward, Tip(_("Next move"), "right"), _URGED)
    if actions["next solution"]:
        tip = _("The next one ({down}, {up})").format(
            down=key_name(prompts, "down"), up=key_name(prompts, "up")
        )
        _button(canvas, actions, "next solution", other, captions["next solution"], None, tip)
    else:
        canvas.label(captions["next solution"], other, _BUTTON_FONT._replace(halo=True), skin.SOFT)
    _button(
        canvas,
        actions,
        "next list",
        other_list,
        captions["next list"],
        None,
        Tip(_("Show these instead"), "next list"),
    )
    _button(canvas, actions, "end solution", end, "", game_icons.close, Tip(_("Back to editing"), "back"))
