"""Classic's HUD: a title, cards, a message panel and two large buttons, in the system's sans-serif."""

from mazeblocks.core.i18n import _
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.board.guide import NUDGE_COLOUR, draw_pips, signpost
from mazeblocks.ui.hud.classic_layout import lay_out
from mazeblocks.ui.hud.contents import HudContents
from mazeblocks.ui.shell import TITLE
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import Font
from mazeblocks.ui.toolkit.widgets import Card, Style

_YELLOW, _GREEN, _INK = rgb(0xFFD23F), rgb(0x4CF0A0), rgb(0x141A2B)
_SOFT, _QUIET, _FAINT = rgb(0xB9C7E4), rgb(0x8C9DC2), rgb(0x4A5A80)
_PANEL, _OUTLINE = rgb(0x0A1226, 0.74), rgb(0x41547F)
_CARD_COLOURS = {skin.YELLOW: _YELLOW, skin.GREEN: _GREEN}
_MESSAGE_OUTLINES = {"playing": _OUTLINE, "won": _GREEN.faded(0.8), "lost": skin.RED.faded(0.8)}

_TITLE, _VALUE, _STRONG, _CAPTION = (Font(size, bold=True, system=True) for size in (31, 22, 16, 11))
_BODY, _SMALL = (Font(size, system=True) for size in (15, 13))


def _style(fill: Colour, outline: Colour, ink: Colour) -> Style:
    return Style(fill, outline, ink, radius=skin.RADIUS, shading=0.14)


_PRIMARY = _style(_YELLOW, _YELLOW.mixed(skin.WHITE, 0.45), _INK)
_SUCCESS = _style(_GREEN, _GREEN.mixed(skin.WHITE, 0.45), _INK)
_PLAIN = _style(rgb(0x1A2E5C), _OUTLINE, skin.WHITE)
_NUDGING = _style(_PANEL, NUDGE_COLOUR, NUDGE_COLOUR)
_TOOL = _style(_PANEL, _OUTLINE.faded(0.6), _SOFT)


class ClassicHud:
    """One frame of it. The board goes in `area`."""

    def __init__(self, canvas: Canvas, controller: BoardController, contents: HudContents) -> None:
        self._canvas, self._controller, self._hud = canvas, controller, contents
        self._layout = lay_out(canvas.window, canvas.scale, controller.size, len(contents.cards))
        self.area, self.zoomable = self._layout.board, self._layout.compact

    def draw(self) -> None:
        canvas, layout, hud = self._canvas, self._layout, self._hud
        if layout.title and layout.subtitle and layout.footer:
            canvas.label(TITLE, layout.title.inset(-20, 0), _TITLE)
            canvas.paragraph(self._controller.subtitle, layout.subtitle, _BODY, _SOFT)
            canvas.paragraph(self._controller.footer, layout.footer, _SMALL, _QUIET)
        stars = hud.stars if hud.status == "won" else None
        self._draw_name(beside_stars=stars is not None)
        for rect, card in zip(layout.cards, hud.cards, strict=True):
            self._draw_card(rect, card)
        if stars is not None:
            widgets.stars(canvas, layout.stars.centre, stars, 22, _FAINT)
        snug = min(layout.message.width, max(440, canvas.text_width(hud.message, _BODY) + 40))
        message = Rect.around(layout.message.centre, snug, layout.message.height)
        canvas.panel(message, _PANEL, _MESSAGE_OUTLINES[hud.status])
        canvas.paragraph(hud.message, message.inset(10, 2), _BODY)
        self._draw_buttons()

    def _draw_name(self, *, beside_stars: bool) -> None:
        canvas, layout, hud, rect = self._canvas, self._layout, self._hud, self._layout.level_name
        caption = " · ".join(
            filter(None, [hud.caption, _("Wheel zooms · right-drag pans") if layout.compact else ""])
        )
        if rect and not (beside_stars and layout.stars.overlaps(rect)):
            name = Rect(rect.x, rect.y + 3, rect.width, 20) if caption else rect
            canvas.label(hud.name, name, _STRONG, _SOFT, "left")
            canvas.paragraph(caption, Rect(rect.x, name.bottom, rect.width, 18), _SMALL, _QUIET, "left")
        elif rect is None and canvas.board and not canvas.board.viewpoint.zoomed:
            above = layout.board._replace(height=canvas.board.viewpoint.bounds().y - layout.board.y)
            if above.height >= 24:
                canvas.label(f"{hud.name} · {caption}", above.inset(skin.MARGIN, 0), _SMALL, _QUIET)

    def _draw_card(self, rect: Rect, card: Card) -> None:
        canvas, inner = self._canvas, rect.inset(6, 0)
        canvas.panel(rect, _PANEL, _OUTLINE)
        canvas.label(card.title, Rect(inner.x, rect.y + 5, inner.width, 14), _CAPTION, _QUIET)
        line = Rect.between(inner.x, rect.y + 18, inner.right, rect.bottom - 3)
        value_width = min(line.width, canvas.text_width(card.value, _VALUE))
        note_width = (
            min(line.width - value_width, canvas.text_width(card.note, _SMALL) + 7) if card.note else 0
        )
        value = line._replace(x=line.centre[0] - (value_width + note_width) / 2, width=value_width)
        canvas.label(card.value, value, _VALUE, _CARD_COLOURS.get(card.colour, card.colour))
        canvas.label(
            card.note, Rect(value.right, line.y + 3, note_width, line.height), _SMALL, _SOFT, "right"
        )

    def _draw_buttons(self) -> None:
        layout, hud, button = self._layout, self._hud, self._button
        if (scramble := self._controller.scramble_text) is not None:
            # Once the game is over, only Next stands out.
            button(
                "scramble", layout.scramble, scramble, style=_PRIMARY if hud.status == "playing" else _PLAIN
            )
        button("reset", layout.reset, _("Reset"), style=_PLAIN)
        if hud.actions["next"]:
            icon = icons.onward if layout.compact else None
            button("next", layout.next, _("Next Level"), icon, Tip(_("Next Level"), "next level"), _SUCCESS)
        elif hud.actions["recover"]:
            button(
                "recover",
                layout.next,
                hud.recover_text,
                icons.undo if layout.compact else None,
                None,
                _PRIMARY,
            )
        else:
            button("hint", layout.hint, _("Hint"), icons.hint, hud.hint_tip)
            button(
                "nudge",
                layout.nudge,
                "",
                signpost,
                hud.nudge_tip,
                _NUDGING if hud.nudged else _TOOL,
            )
            draw_pips(self._canvas, layout.nudge, hud.nudged)
        button("undo", layout.undo, "", icons.undo, hud.undo_tip)
        button("redo", layout.redo, "", icons.redo, Tip(_("Redo"), "redo"))
        button("leave", layout.levels, "", hud.leave.icon, hud.leave.tip)
        button("keys", layout.keys, "", icons.question, Tip(_("Help: rules and keys"), "help"))
        button("settings", layout.settings, "", icons.settings, _("Settings"))

    def _button(
        self,
        name: str,
        rect: Rect,
        text: str,
        icon: Icon | None = None,
        tip: Tip | str | None = None,
        style: Style = _TOOL,
    ) -> None:
        action, text = self._hud.actions[name], text if rect.width > skin.TOUCH else ""
        on_click = action or (lambda: None)
        widgets.button(
            self._canvas, name, rect, on_click, text, icon, style, enabled=bool(action), tip=tip, font=_STRONG
        )
