"""The dialog in which the player chooses the keys."""

from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.ui import texts
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.columns import ColumnedRows
from mazeblocks.ui.toolkit.input.keys import Action, Key
from mazeblocks.ui.toolkit.rect import Rect

_COLUMN, _BETWEEN_COLUMNS, _KEYCAP = 280, 36, 116
_FOOT, _RESET = skin.TOUCH + 20, 116


class RebindingDialog(Screen):
    sees_through = True
    hides_dialogs = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self._waiting: str | None = None  # the action that the next key is for
        self._news: str | None = None

    def draw(self, canvas: Canvas) -> None:
        bindings = self.shell.bindings
        form = ColumnedRows(len(bindings.keys), _COLUMN, _BETWEEN_COLUMNS, canvas.window, most_columns=3)
        inside = widgets.dialog(canvas, _("Keys"), max(350, form.width), form.height + _FOOT, self.close)
        with form.rows(canvas, self._scroller, inside._replace(height=inside.height - _FOOT)) as rows:
            for row, (action, key) in zip(rows, bindings.keys.items(), strict=True):
                waiting = action == self._waiting
                style = widgets.CHOSEN if action in bindings.changes else widgets.PLAIN
                beside = Rect.between(row.x + _KEYCAP + 12, row.y, row.right, row.bottom)
                canvas.label(_title(action), beside, skin.BODY, skin.SOFT, "left")
                widgets.button(
                    canvas,
                    f"bind:{action}",
                    row._replace(width=_KEYCAP),
                    partial(self._wait_for, action),
                    _("Press a key") if waiting else self._spelled(key),
                    style=widgets.PRIMARY if waiting else style,
                )
        reset = Rect(inside.right - _RESET, inside.bottom - skin.TOUCH, _RESET, skin.TOUCH)
        words = Rect.between(inside.x, reset.y - 6, reset.x - 12, reset.bottom + 6)
        ink = skin.YELLOW if self._news else skin.SOFT
        canvas.paragraph(
            self._news
            or _(
                "Choose an action, then press its new key. The arrows, Enter and Ctrl shortcuts always work."
            ),
            words,
            skin.SMALL,
            ink,
            "left",
        )
        widgets.button(
            canvas, "reset keys", reset, self._reset, _("Reset"), icons.reset, enabled=bool(bindings.changes)
        )

    def key(self, key: Key) -> bool:
        if (action := self._waiting) is None:
            return False
        if key.repeat:
            return True  # the one that pressed the button
        bindings = self.shell.bindings
        if key.name == "escape":
            self._waiting = self._news = None
        elif key.ctrl or key.alt:
            self._news = _("Press one key by itself, or Esc to cancel.")
        elif not bindings.is_free(key.name):
            self._news = texts.key_is_kept(self._spelled(key.name))
        else:
            other = bindings.bind(action, key.name)
            self._waiting, self._news = None, texts.key_bound(_title(action), self._spelled(key.name))
            if other is not None:
                self._news += " " + texts.key_traded(_title(other), self._spelled(bindings.keys[other]))
            self._store(bindings.changes)
        return True

    def act(self, action: Action) -> bool:
        """A gamepad has no key to give."""
        was_waiting, self._waiting = self._waiting is not None, None
        if was_waiting:
            self._news = None
        return was_waiting and action.name == "back"

    def _wait_for(self, action: str) -> None:
        self._waiting, self._news = action, texts.press_key_for(_title(action))

    def _reset(self) -> None:
        self._waiting, self._news = None, _("Every key is as it was at first.")
        self._store({})

    def _store(self, changes: dict[str, str]) -> None:
        known, player = self.shell.bindings.keys, self.shell.player
        of_other_releases = {
            action: key for action, key in player.settings.own_keys.items() if action not in known
        }
        player.change_settings(own_keys=of_other_releases | changes)
        self.shell.sound("select")

    def _spelled(self, key: str) -> str:
        return self.shell.prompts.spelled(key)


def _title(action: str) -> str:
    return texts.ACTION_TITLES.get(action, action.capitalize())
