"""The settings dialog, and the dialog for the keys that it opens."""

from functools import partial

from mazeblocks.core.i18n import N_, _
from mazeblocks.store.settings import FULL_VOLUME, INTERFACE_SIZES
from mazeblocks.ui.keymap import action_title
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import Action, Key
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.widgets import ColumnLayout, Option

_ON_OFF: dict[object, Option] = {True: Option("On", N_("On")), False: Option("Off", N_("Off"))}
_VOLUMES = range(FULL_VOLUME + 1)
_ROWS: dict[str, tuple[str, dict[object, Option] | range]] = {
    "sound": (N_("Sound"), _ON_OFF),
    "music_volume": (N_("Music"), _VOLUMES),
    "effects_volume": (N_("Effects"), _VOLUMES),
    "reduced_motion": (N_("Reduced motion"), _ON_OFF),
    "relaxed": (N_("Relaxed (forge)"), _ON_OFF),
    "open_everything": (N_("Open every level"), _ON_OFF),
    "quality": (N_("Graphics"), {"high": Option("High", N_("High")), "low": Option("Low", N_("Low"))}),
    "full_screen": (N_("Full screen"), _ON_OFF),
    "interface_size": (N_("Interface size"), INTERFACE_SIZES),
    "high_contrast": (N_("High contrast"), _ON_OFF),
}
_COLUMN, _KEY_COLUMN, _BETWEEN_COLUMNS = 340, 280, 36
_KEYCAP_WIDTH, _RESET_WIDTH, _FOOTER = 116, 116, skin.TOUCH + 20


class SettingsDialog(Screen):
    is_overlay = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self.held_interface_size = shell.player.settings.interface_size  # so that it does not move

    def draw(self, canvas: Canvas) -> None:
        form = ColumnLayout(len(_ROWS) + 1, _COLUMN, _BETWEEN_COLUMNS, canvas.window)
        inside = widgets.dialog(canvas, _("Settings"), form.width, form.height, self.close)
        resized = self.shell.player.settings.interface_size != self.held_interface_size
        with form.rows(canvas, self._scroller, inside) as (*rows, last):
            for row, (name, (title, options)) in zip(rows, _ROWS.items(), strict=True):
                waits = name == "interface_size" and resized
                place = widgets.form_row(canvas, row, 0, _("Size, on closing") if waits else _(title))
                self._draw_control(canvas, place, name, options)
            place = widgets.form_row(canvas, last, 0, _("Keys"))
            widgets.button(canvas, "rebind", place, self._rebind, _("Change…"))

    def _draw_control(
        self, canvas: Canvas, place: Rect, name: str, options: dict[object, Option] | range
    ) -> None:
        chosen, choose = getattr(self.shell.player.settings, name), partial(self._choose, name)
        if name == "full_screen":  # ask the window, since the editor's has a setting of its own
            chosen = self.shell.desktop.full_screen
        if isinstance(options, range):
            percent = chosen * 100 // FULL_VOLUME if options is _VOLUMES else chosen
            text = _("{percent}%").format(percent=percent) if chosen else _("Off")
            widgets.stepper(canvas, name, place, chosen, options, choose, text)
        else:
            translated = {value: Option(one.name, _(one.label)) for value, one in options.items()}
            widgets.choice(canvas, name, place, translated, chosen, choose)

    def _choose(self, name: str, value: object) -> None:
        if name != "full_screen":
            self.shell.player.change_settings(**{name: value})
        elif value != self.shell.desktop.full_screen:
            self.shell.desktop.toggle_full_screen()
        self.shell.sound("select")

    def _rebind(self) -> None:
        self.shell.open(RebindingDialog(self.shell))


class RebindingDialog(Screen):
    """Lets the player choose the keys."""

    is_overlay = True
    hides_dialogs = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self._waiting: str | None = None  # the action that the next key is for
        self._message: str | None = None

    def draw(self, canvas: Canvas) -> None:
        bindings = self.shell.bindings
        form = ColumnLayout(len(bindings.keys), _KEY_COLUMN, _BETWEEN_COLUMNS, canvas.window, most_columns=3)
        inside = widgets.dialog(canvas, _("Keys"), max(350, form.width), form.height + _FOOTER, self.close)
        with form.rows(canvas, self._scroller, inside._replace(height=inside.height - _FOOTER)) as rows:
            for row, (action, key) in zip(rows, bindings.keys.items(), strict=True):
                waiting = action == self._waiting
                style = widgets.CHOSEN if action in bindings.changes else widgets.PLAIN
                beside = Rect.between(row.x + _KEYCAP_WIDTH + 12, row.y, row.right, row.bottom)
                canvas.label(action_title(action), beside, skin.BODY, skin.SOFT, "left")
                widgets.button(
                    canvas,
                    f"bind:{action}",
                    row._replace(width=_KEYCAP_WIDTH),
                    partial(self._wait_for, action),
                    _("Press a key") if waiting else self._spelled(key),
                    style=widgets.PRIMARY if waiting else style,
                )
        reset = Rect(inside.right - _RESET_WIDTH, inside.bottom - skin.TOUCH, _RESET_WIDTH, skin.TOUCH)
        words = Rect.between(inside.x, reset.y - 6, reset.x - 12, reset.bottom + 6)
        ink = skin.YELLOW if self._message else skin.SOFT
        canvas.paragraph(self._message or self._instructions(), words, skin.SMALL, ink, "left")
        widgets.button(
            canvas, "reset keys", reset, self._reset, _("Reset"), icons.reset, enabled=bool(bindings.changes)
        )

    def key(self, key: Key) -> bool:
        if (action := self._waiting) is None:
            return False
        if key.repeat:
            return True  # the one that pressed the button
        cancel = self._spelled("escape")
        if key.name == "escape":
            self._waiting = self._message = None
        elif key.ctrl or key.alt:
            self._message = _("Press one key by itself, or {cancel} to cancel.").format(cancel=cancel)
        elif not self.shell.bindings.is_free(key.name):
            refusal = _("{key} has a job that cannot be changed. Press another key, or {cancel} to cancel.")
            self._message = refusal.format(key=self._spelled(key.name), cancel=cancel)
        else:
            self._bind(action, key.name)
        return True

    def act(self, action: Action) -> bool:
        """Any gamepad button cancels the wait for a key."""
        was_waiting, self._waiting = self._waiting is not None, None
        if was_waiting:
            self._message = None
        return was_waiting and action.name == "back"

    def _instructions(self) -> str:
        return _(
            "Choose an action, then press its new key. The arrows, {enter} and {ctrl} shortcuts always work."
        ).format(enter=self._spelled("enter"), ctrl=self._spelled("ctrl"))

    def _wait_for(self, action: str) -> None:
        self._waiting = action
        self._message = _("Press the new key for {action}, or {cancel} to cancel.").format(
            action=action_title(action), cancel=self._spelled("escape")
        )

    def _bind(self, action: str, key: str) -> None:
        bindings = self.shell.bindings
        sentences = [_("{action} is now {key}.").format(action=action_title(action), key=self._spelled(key))]
        if other := bindings.bind(action, key):
            traded = _("{action} had that key, and takes {key} instead.")
            sentences.append(
                traded.format(action=action_title(other), key=self._spelled(bindings.keys[other]))
            )
        self._waiting, self._message = None, " ".join(sentences)
        self._store(bindings.changes)

    def _reset(self) -> None:
        self._waiting, self._message = None, _("Every key is as it was at first.")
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
