"""Draws the play screen's HUD from plain values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.puzzles.puzzle import Status
from mazeblocks.ui import icons, texts, theme, widgets
from mazeblocks.ui.hud_layout import HudLayout
from mazeblocks.ui.icons import Icon
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.sheet import Sheet
from mazeblocks.ui.widgets import Action, Card, Style

_MESSAGE_OUTLINES = {"playing": theme.OUTLINE, "won": theme.GREEN.faded(0.8), "lost": theme.RED.faded(0.8)}


class HudButton(NamedTuple):
    icon: Icon
    tip: str
    action: Action


@dataclass(frozen=True)
class Hud:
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
    actions: Mapping[str, Action | None]  # by the button's name; None disables it


def draw_hud(sheet: Sheet, layout: HudLayout, hud: Hud) -> None:
    if layout.title and layout.subtitle and layout.footer:
        sheet.label(texts.TITLE, layout.title.inset(-20, 0), theme.TITLE)
        sheet.paragraph(hud.subtitle, layout.subtitle, theme.BODY, theme.SOFT)
        sheet.paragraph(hud.footer, layout.footer, theme.SMALL, theme.QUIET)
    if layout.level_name and not (hud.stars is not None and layout.stars.overlaps(layout.level_name)):
        _draw_name(sheet, layout.level_name, hud)
    if layout.level_name is None and sheet.board and not sheet.board.viewpoint.zoomed:
        above = layout.board._replace(height=sheet.board.viewpoint.bounds().y - layout.board.y)
        if above.height >= 24:
            sheet.label(f"{hud.name} · {hud.caption}", above.inset(theme.MARGIN, 0), theme.SMALL, theme.QUIET)
    for rect, card in zip(layout.cards, hud.cards, strict=True):
        widgets.card(sheet, rect, card)
    if hud.stars is not None:
        widgets.stars(sheet, layout.stars.centre, hud.stars, 22)
    snug = min(layout.message.width, max(440, sheet.text_width(hud.message, theme.BODY) + 40))
    message = Rect.around(layout.message.centre, snug, layout.message.height)
    sheet.panel(message, outline=_MESSAGE_OUTLINES[hud.status])
    sheet.paragraph(hud.message, message.inset(10, 2), theme.BODY)
    _draw_buttons(sheet, layout, hud)


def _draw_name(sheet: Sheet, rect: Rect, hud: Hud) -> None:
    name = Rect(rect.x, rect.y + 3, rect.width, 20) if hud.caption else rect
    sheet.label(hud.name, name, theme.STRONG, theme.SOFT, "left")
    sheet.paragraph(hud.caption, Rect(rect.x, name.bottom, rect.width, 18), theme.SMALL, theme.QUIET, "left")


def _draw_buttons(sheet: Sheet, layout: HudLayout, hud: Hud) -> None:
    def button(
        name: str, rect: Rect, text: str, icon: Icon | None, tip: str | None, style: Style = widgets.QUIET
    ) -> None:
        action = hud.actions[name]
        text = text if rect.width > theme.TOUCH else ""
        widgets.button(
            sheet, name, rect, action or (lambda: None), text, icon, style, enabled=bool(action), tip=tip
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
    widgets.button(sheet, "leave", layout.levels, leave.action, "", leave.icon, widgets.QUIET, tip=leave.tip)
    if layout.keys:
        button("keys", layout.keys, "", icons.question, texts.KEYS_TIP)
    button("settings", layout.settings, "", icons.settings, texts.SETTINGS)
