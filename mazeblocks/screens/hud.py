"""Draws the play screen's HUD from plain values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.puzzle import Status
from mazeblocks.gui import icons, skin, widgets
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.icons import Icon
from mazeblocks.gui.rect import Rect
from mazeblocks.gui.widgets import Card, Handler, Style
from mazeblocks.screens import texts
from mazeblocks.screens.hud_layout import HudLayout

_MESSAGE_OUTLINES = {"playing": skin.OUTLINE, "won": skin.GREEN.faded(0.8), "lost": skin.RED.faded(0.8)}


class HudButton(NamedTuple):
    icon: Icon
    tip: str
    on_click: Handler


@dataclass(frozen=True)
class HudContents:
    subtitle: str
    footer: str
    name: str
    caption: str
    cards: list[Card]
    message: str
    status: Status
    stars: int | None
    scramble_text: str | None
    undo_tip: str
    leave: HudButton
    actions: Mapping[str, Handler | None]  # by the button's name; None disables it


def draw_hud(canvas: Canvas, layout: HudLayout, hud: HudContents) -> None:
    if layout.title and layout.subtitle and layout.footer:
        canvas.label(texts.TITLE, layout.title.inset(-20, 0), skin.TITLE)
        canvas.paragraph(hud.subtitle, layout.subtitle, skin.BODY, skin.SOFT)
        canvas.paragraph(hud.footer, layout.footer, skin.SMALL, skin.QUIET)
    if layout.level_name and not (hud.stars is not None and layout.stars.overlaps(layout.level_name)):
        _draw_name(canvas, layout.level_name, hud)
    if layout.level_name is None and canvas.board and not canvas.board.viewpoint.zoomed:
        above = layout.board._replace(height=canvas.board.viewpoint.bounds().y - layout.board.y)
        if above.height >= 24:
            canvas.label(f"{hud.name} · {hud.caption}", above.inset(skin.MARGIN, 0), skin.SMALL, skin.QUIET)
    for rect, card in zip(layout.cards, hud.cards, strict=True):
        widgets.card(canvas, rect, card)
    if hud.stars is not None:
        widgets.stars(canvas, layout.stars.centre, hud.stars, 22)
    snug = min(layout.message.width, max(440, canvas.text_width(hud.message, skin.BODY) + 40))
    message = Rect.around(layout.message.centre, snug, layout.message.height)
    canvas.panel(message, outline=_MESSAGE_OUTLINES[hud.status])
    canvas.paragraph(hud.message, message.inset(10, 2), skin.BODY)
    _draw_buttons(canvas, layout, hud)


def _draw_name(canvas: Canvas, rect: Rect, hud: HudContents) -> None:
    name = Rect(rect.x, rect.y + 3, rect.width, 20) if hud.caption else rect
    canvas.label(hud.name, name, skin.STRONG, skin.SOFT, "left")
    canvas.paragraph(hud.caption, Rect(rect.x, name.bottom, rect.width, 18), skin.SMALL, skin.QUIET, "left")


def _draw_buttons(canvas: Canvas, layout: HudLayout, hud: HudContents) -> None:
    def button(
        name: str, rect: Rect, text: str, icon: Icon | None, tip: str | None, style: Style = widgets.QUIET
    ) -> None:
        action = hud.actions[name]
        text = text if rect.width > skin.TOUCH else ""
        widgets.button(
            canvas, name, rect, action or (lambda: None), text, icon, style, enabled=bool(action), tip=tip
        )

    reset = layout.reset
    if hud.scramble_text is not None:
        # Once the game is over, only the way on stands out.
        style = widgets.PRIMARY if hud.status == "playing" else widgets.PLAIN
        button("scramble", layout.scramble, hud.scramble_text, None, None, style)
    elif not layout.compact:
        reset = Rect.between(layout.scramble.x, reset.y, reset.right, reset.bottom).inset(60, 0)
    button("reset", reset, texts.RESET, None, None, widgets.PLAIN)
    if hud.actions["next"]:
        icon = icons.onward if layout.compact else None
        button("next", layout.next, texts.NEXT, icon, f"{texts.NEXT} (N)", widgets.SUCCESS)
    elif hud.status == "lost":
        text = texts.TAKE_BACK if hud.actions["undo"] else texts.TRY_AGAIN
        button("recover", layout.next, text, icons.undo if layout.compact else None, None, widgets.PRIMARY)
    else:
        button("hint", layout.hint, texts.HINT, icons.hint, texts.HINT_TIP)
    button("undo", layout.undo, "", icons.undo, hud.undo_tip)
    button("redo", layout.redo, "", icons.redo, texts.REDO)
    leave = hud.leave
    widgets.button(
        canvas, "leave", layout.levels, leave.on_click, "", leave.icon, widgets.QUIET, tip=leave.tip
    )
    if layout.keys:
        button("keys", layout.keys, "", icons.question, texts.KEYS_TIP)
    button("settings", layout.settings, "", icons.settings, texts.SETTINGS)
