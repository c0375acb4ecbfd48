"""The settings dialog, and the dialogs for the keys and the gamepad's buttons that it opens."""

from abc import ABC, abstractmethod
from functools import partial

from mazeblocks.core.i18n import N_, _, current_language, paragraph_of, pgettext, with_commas
from mazeblocks.store.languages import LANGUAGES
from mazeblocks.store.settings import FULL_VOLUME, INTERFACE_SIZES
from mazeblocks.ui.keymap import action_title
from mazeblocks.ui.screens.language import LanguageDialog
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import Action, Bindings, Key
from mazeblocks.ui.toolkit.input.pad import COMMON_BUTTONS, ESSENTIAL_ACTIONS, PadPress, button_label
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
_KEYCAP_WIDTH, _RESET_WIDTH, _FOOTER = 116, 132, skin.TOUCH + 20


class SettingsDialog(Screen):
    is_overlay = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self.held_interface_size = shell.player.settings.interface_size  # so that it does not move

    def draw(self, canvas: Canvas) -> None:
        has_language = self.shell.language_changed is not None
        form = ColumnLayout(has_language + len(_ROWS) + 2, _COLUMN, _BETWEEN_COLUMNS, canvas.window)
        inside = widgets.dialog(canvas, _("Settings"), form.width, form.height, self.close)
        resized = self.shell.player.settings.interface_size != self.held_interface_size
        with form.rows(canvas, self._scroller, inside) as (*rows, keys, gamepad):
            if has_language:
                place = widgets.form_row(canvas, rows.pop(0), 0, _("Language"))
                title, ask = LANGUAGES[current_language()].own_name, partial(self._open, LanguageDialog)
                widgets.button(canvas, "language", place, ask, title, icons.globe)
            for row, (name, (title, options)) in zip(rows, _ROWS.items(), strict=True):
                waits = name == "interface_size" and resized
                place = widgets.form_row(canvas, row, 0, _("Size, on closing") if waits else _(title))
                self._draw_control(canvas, place, name, options)
            for row, name, dialog in ((keys, "rebind", KeysDialog), (gamepad, "rebind pad", GamepadDialog)):
                place = widgets.form_row(canvas, row, 0, _(dialog.heading))
                widgets.button(canvas, name, place, partial(self._open, dialog), _("Change…"))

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

    def _open(self, dialog: type[Screen]) -> None:
        self.shell.open(dialog(self.shell))


class RebindingDialog(Screen, ABC):
    """Lets the player choose a key for each action. A gamepad's buttons are its keys."""

    is_overlay = True
    hides_dialogs = True
    # Each device has its own wording.
    heading: str
    _press: str
    _asking: str
    _traded: str
    _restored: str

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self._waiting: str | None = None  # the action that the next key is for
        self._message: str | None = None

    def draw(self, canvas: Canvas) -> None:
        bindings = self._bindings()
        form = ColumnLayout(len(bindings.keys), _KEY_COLUMN, _BETWEEN_COLUMNS, canvas.window, most_columns=3)
        width = max(350, form.width)
        inside = widgets.dialog(canvas, _(self.heading), width, form.height + _FOOTER, self.close)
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
                    _(self._press) if waiting else self._spelled(key),
                    style=widgets.PRIMARY if waiting else style,
                )
        reset = Rect(inside.right - _RESET_WIDTH, inside.bottom - skin.TOUCH, _RESET_WIDTH, skin.TOUCH)
        words = Rect.between(inside.x, reset.y - 12, reset.x - 8, reset.bottom + 16)
        ink = skin.YELLOW if self._message else skin.SOFT
        canvas.paragraph(self._message or self._instructions(), words, skin.SMALL, ink, "left")
        widgets.button(
            canvas,
            "reset keys",
            reset,
            self._reset,
            pgettext("the keys", "Reset"),
            icons.reset,
            enabled=bool(bindings.changes),
        )

    def act(self, action: Action) -> bool:
        """The other device cancels the wait."""
        was_waiting, self._waiting = self._waiting is not None, None
        if was_waiting:
            self._message = None
        return was_waiting and action.name == "back"

    @abstractmethod
    def _bindings(self) -> Bindings: ...

    @abstractmethod
    def _spelled(self, key: str) -> str: ...

    @abstractmethod
    def _instructions(self) -> str: ...

    @abstractmethod
    def _refusal(self, action: str, key: str) -> str: ...

    def _say(self, sentence: str, action: str, key: str = "") -> str:
        cancel = self.shell.prompts.spelled("escape")
        return sentence.format(action=action_title(action), key=key and self._spelled(key), cancel=cancel)

    def _wait_for(self, action: str) -> None:
        self._waiting, self._message = action, self._say(_(self._asking), action)

    def _bind(self, action: str, key: str) -> None:
        if self._bindings().allows(action, key):
            self._store({})  # takes in another copy's changes, so that the message names the right trade
        if not (before := self._bindings()).allows(action, key):
            self._message = self._refusal(action, key)
            return
        self._store({action: key})
        sentences = [self._say(_("{action} is now {key}."), action, key)]
        if (other := before.action_on(key)) and other != action:
            sentences.append(self._say(_(self._traded), other, before.keys[action]))
        self._waiting, self._message = None, paragraph_of(sentences)
        self.shell.sound("select")

    def _reset(self) -> None:
        shown = self._bindings()
        self._store({action: shown.default_keys[action] for action in shown.changes})
        self._waiting, self._message = None, _(self._restored)
        if self._bindings().changes:
            self._message = _(
                "The changes that are left were made in another window. Reset again undoes them."
            )
        self.shell.sound("select")

    def _store(self, wanted: dict[str, str]) -> None:
        bindings = self._bindings()
        self.shell.player.revise_table(bindings.setting, partial(bindings.revised, wanted=wanted))


class KeysDialog(RebindingDialog):
    heading = N_("Keys")
    _press = N_("Press a key")
    _asking = N_("Press the new key for {action}, or {cancel} to cancel.")
    _traded = N_("{action} had that key, and takes {key} instead.")
    _restored = N_("Every key is as it was at first.")

    def key(self, key: Key) -> bool:
        if (action := self._waiting) is None:
            return False
        if key.repeat:
            return True  # the one that pressed the button
        if key.name == "escape":
            self._waiting = self._message = None
        elif key.ctrl or key.alt:
            self._message = self._say(_("Press one key by itself, or {cancel} to cancel."), action)
        else:
            self._bind(action, key.name)
        return True

    def _bindings(self) -> Bindings:
        return self.shell.bindings

    def _spelled(self, key: str) -> str:
        return self.shell.prompts.spelled(key)

    def _instructions(self) -> str:
        return _(
            "Choose an action, then press its new key. The arrows, {enter} and {ctrl} shortcuts always work."
        ).format(enter=self._spelled("enter"), ctrl=self._spelled("ctrl"))

    def _refusal(self, action: str, key: str) -> str:
        refusal = _("{key} has a job that cannot be changed. Press another key, or {cancel} to cancel.")
        return self._say(refusal, action, key)


class GamepadDialog(RebindingDialog):
    heading = N_("Gamepad")
    _press = N_("Press a button")
    _asking = N_("Press the new button for {action}. The D-pad or {cancel} cancels.")
    _traded = N_("{action} had that button, and takes {key} instead.")
    _restored = N_("Every button is as it was at first.")

    def pad(self, press: PadPress) -> bool:
        if (action := self._waiting) is None:
            return False
        if press.held:
            return True
        if press.button.startswith("D-pad"):  # any other, even the one that goes back, may be the choice
            self._waiting = self._message = None
        else:
            self._bind(action, press.button)
        return True

    def _bindings(self) -> Bindings:
        return self.shell.pad_bindings

    def _spelled(self, key: str) -> str:
        return button_label(key)

    def _instructions(self) -> str:
        return _("Choose an action, then press its new button. The D-pad and the left stick always move.")

    def _refusal(self, action: str, key: str) -> str:
        if action in ESSENTIAL_ACTIONS:
            return _("{action} must be on one of these: {buttons}. The D-pad cancels.").format(
                action=action_title(action), buttons=with_commas(map(button_label, COMMON_BUTTONS))
            )
        if holder := self._bindings().action_on(key):
            return self._say(
                _("{action} needs {key} until you give it another. The D-pad cancels."), holder, key
            )
        return self._say(_("{key} has a job that cannot be changed. The D-pad cancels."), action, key)
