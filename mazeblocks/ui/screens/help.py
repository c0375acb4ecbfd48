"""Help: the rules of this board and of its stars, and then the keys."""

from functools import partial

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.board.guide import RuleCard
from mazeblocks.ui.names import name_of
from mazeblocks.ui.screens.key_list import KeyList
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import LINE_SPACING, Canvas, Tip
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.widgets import Handler

_WIDEST, _TWO_COLUMNS, _THREE_COLUMNS = 1000, 620, 900
_MARGINS = 56  # of the dialog and round it, across
_TABS, _TABS_WIDTH = skin.TOUCH + 14, 250
_STAR_ROW, _STARS_HEAD, _FOOTNOTE = 34, 14, 40
_SCROLL_BAR, _WATCH_WIDTH = 12, 116
_NAME = skin.Font(17, bold=True)
_TILE = skin.WHITE.faded(0.05)


class HelpSheet(KeyList):
    def __init__(self, shell: Shell, controller: BoardController, par: int | None, watch: Handler) -> None:
        super().__init__(shell, partial(_key_rows, controller))
        history = controller.host.history
        self._name, self._rules = name_of(history.level), controller.rules()
        self._stars = controller.star_rules() or _star_rules(par, history.puzzle.move_limit)
        self._footnote = (
            _("This board is scrambled, so it earns no stars. Reset brings the level back.")
            if history.now.run.scrambled
            else _("Nudge is free. Reset gives back a star that a hint has cost.")
        )
        self._page, self._watch = "Rules", watch

    def draw(self, canvas: Canvas) -> None:
        width = min(_WIDEST, canvas.window.width - _MARGINS)
        columns = 1 if width < _TWO_COLUMNS else 3 if width >= _THREE_COLUMNS and len(self._rules) > 6 else 2
        pitch = 92 if columns == 1 or canvas.window.height < 700 or len(self._rules) > 9 else 112
        cards = pitch * -(-len(self._rules) // columns)
        stars = _STARS_HEAD + _STAR_ROW * (len(self._stars) if columns == 1 else 2) + _FOOTNOTE
        # As high as the higher page, so that the tabs stay under the pointer.
        height = _TABS + max(cards + stars, self._keys_height(canvas, width))
        inside = widgets.dialog(canvas, self._name, width, height, self.close)
        tabs = inside._replace(
            width=width - _WATCH_WIDTH - 6 if columns == 1 else _TABS_WIDTH, height=skin.TOUCH
        )
        pages = {"Rules": _("Rules"), "Keys": _("Keys")}  # by the names that scripts know them by
        for (page, title), place in zip(pages.items(), tabs.columns(2, 6), strict=True):
            style = widgets.CHOSEN if page == self._page else widgets.QUIET
            widgets.button(canvas, f"page:{page}", place, partial(self._turn_to, page), title, style=style)
        place = tabs._replace(x=inside.right - _WATCH_WIDTH, width=_WATCH_WIDTH)
        tip = Tip(_("Watch, copy or record my attempt"), "watch")
        widgets.button(
            canvas, "watch", place, self._leave_to_watch, _("Watch"), icons.play, widgets.QUIET, tip=tip
        )
        body = Rect.between(inside.x, inside.y + _TABS, inside.right, inside.bottom)
        if self._page != "Rules":
            self._draw_keys(canvas, body)
            return
        with canvas.scrolling(self._scroller, body, cards + stars) as top:
            room = Rect(body.x, top, body.width - (_SCROLL_BAR if self._scroller.most else 0), pitch - 12)
            for number, rule in enumerate(self._rules):
                row, column = divmod(number, columns)
                _draw_rule(canvas, room.columns(columns, 20)[column].moved(0, row * pitch), rule)
            foot = max(top + cards, body.bottom - stars - self._scroller.offset)
            self._draw_stars(canvas, Rect(room.x, foot, room.width, stars), stacked=columns == 1)

    def act(self, action: Action) -> bool:
        if action.name not in ("left", "right"):
            return super().act(action)
        self._turn_to("Rules" if action.name == "left" else "Keys")
        return True

    def _leave_to_watch(self) -> None:
        self.close()
        self._watch()

    def _turn_to(self, page: str) -> None:
        if page != self._page:
            self._page, self._scroller.offset = page, 0

    def _draw_stars(self, canvas: Canvas, room: Rect, *, stacked: bool) -> None:
        canvas.panel(room._replace(height=1), skin.WHITE.faded(0.1), skin.CLEAR, radius=0)
        line = Rect(room.x, room.y + _STARS_HEAD, room.width, _STAR_ROW)
        for number, (earned, words) in enumerate(self._stars.items()):
            if stacked:
                row = line.moved(0, number * _STAR_ROW)
                widgets.stars(canvas, (row.x + 40, row.centre[1]), earned, 20)
                canvas.paragraph(
                    words, row._replace(x=row.x + 94, width=row.width - 94), skin.BODY, skin.CREAM, "left"
                )
            else:
                place = line.columns(len(self._stars), 20)[number]
                widgets.stars(canvas, place.centre, earned, 26)
                canvas.paragraph(words, place.moved(0, _STAR_ROW), skin.BODY, skin.CREAM)
        footnote = Rect(room.x, room.bottom - _FOOTNOTE + 4, room.width, _FOOTNOTE - 4)
        canvas.paragraph(self._footnote, footnote, skin.SMALL, skin.QUIET)


def _star_rules(par: int | None, limit: int | None) -> dict[int, str]:
    if par is None:
        return {3: _("At par, with no hint"), 2: _("Within one and a half times par"), 1: _("Any win")}
    most = 3 * par // 2 if limit is None else min(3 * par // 2, limit)
    three = ngettext("In {count} move, with no hint", "Within {count} moves, with no hint", par)
    if most == par:
        two = ngettext("In {count} move, with a hint", "Within {count} moves, with a hint", most)
    else:
        two = ngettext("In {count} move", "Within {count} moves", most)
    rules = {3: three.format(count=par), 2: two.format(count=most)}
    return rules if most == limit else rules | {1: _("Any win")}


def _key_rows(controller: BoardController) -> list[KeyRow]:
    """A kind's own keys, and then those of the game that do something on its board."""
    meanings = {
        "undo": _("Undo"),
        "redo": _("Redo"),
        "nudge": _("Nudge, at no cost"),
        "hint": _("Hint; again to play it"),
        "reset": _("Reset"),
        "scramble": _("Scramble"),
        "next level": _("Next level"),
        "go on": _("Next level, after a win"),
        "back": _("Deselect, or the map"),
        "zoom in": _("Zoom a large board; right-drag pans"),
        "zoom out": _("Zoom out"),
        "next control": _("Go through the buttons"),
        "copy": _("Copy the share code"),
        "paste": _("Paste a share code"),
        "watch": _("Watch my attempt"),
        "copy attempt": _("Copy my attempt"),
        "mute": _("Mute"),
        "full screen": _("Full screen"),
        "help": _("Help"),
    }
    if controller.scramble_text is None:
        del meanings["scramble"]
    if not controller.host.theme.presentation.enter_continues:
        del meanings["go on"]
    keycaps = controller.host.prompts.keycaps
    return [*controller.key_rows(), *(KeyRow(keycaps(action), text) for action, text in meanings.items())]


def _draw_rule(canvas: Canvas, place: Rect, rule: RuleCard) -> None:
    if not canvas.shows(place):
        return
    tile = place._replace(width=place.height)
    canvas.panel(tile, _TILE, skin.WHITE.faded(0.07), radius=16)
    picture = tile.inset(7)
    if rule.art is not None:
        canvas.picture(rule.art, picture.centre, picture.width)
    for icon, (x, y), share, colour, disc in rule.emblems:
        centre, size = (picture.x + x * picture.width, picture.y + y * picture.height), share * picture.width
        if disc is not None:
            canvas.panel(Rect.around(centre, size + 8, size + 8), disc, skin.CLEAR, radius=size)
        canvas.icon(icon, centre, size, colour)
    words = Rect.between(tile.right + 14, place.y, place.right, place.bottom)
    lines = len(canvas.wrapped(rule.meaning, skin.BODY, words.width))
    height = min(words.height - 21, lines * skin.BODY.size * LINE_SPACING + 0.1)
    name = words._replace(y=words.centre[1] - (height + 23) / 2, height=23)
    canvas.label(rule.name, name, _NAME, skin.CREAM, "left")
    canvas.paragraph(rule.meaning, words._replace(y=name.bottom, height=height), skin.BODY, skin.SOFT, "left")
