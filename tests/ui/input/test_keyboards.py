import pytest
from panda3d.core import ButtonEvent

from mazeblocks.engine.devices.events import WheelBrake
from mazeblocks.engine.devices.keys import DeviceEvent, KeyReader
from mazeblocks.ui.toolkit.canvas import Tip
from mazeblocks.ui.toolkit.input.keys import PLACES, Key, KeyboardLayout
from tests.support.screens import GameDriver

_ROWS = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./"
LAYOUTS = {
    name: KeyboardLayout(dict(zip(_ROWS, caps, strict=True)))
    for name, caps in {
        "us": _ROWS,
        "fr": "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmùwxcvbn,;:!",
        "de": "1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-",
        "ru": "1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.",
        "gr": "1234567890-=;ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./",
        "dvorak": "1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
        "colemak": "1234567890-=qwfpgjluy;[]arstdhneio'zxcvbkm,./",
    }.items()
}


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("ctrl", [False, True])
def test_every_letter_and_digit_is_on_exactly_one_key(name, ctrl):
    names = [LAYOUTS[name].name_at(place, ctrl=ctrl) for place in PLACES]
    assert sorted(filter(str.isalnum, names)) == sorted(filter(str.isalnum, PLACES))
    by_place = "1234567890" if ctrl else "1234567890wasd"
    assert [LAYOUTS[name].name_at(place, ctrl=ctrl) for place in by_place] == list(by_place)


@pytest.mark.parametrize(
    ("name", "steering", "undo"), [("fr", "Z Q S D", "W"), ("ru", "Ц Ф Ы В", "Я"), ("de", "W A S D", "Z")]
)
def test_the_list_of_keys_shows_what_the_keys_bear(name, steering, undo):
    game = GameDriver()
    game.shell.use_layout(LAYOUTS[name])
    assert game.shell.prompts.tip(Tip("Undo", "undo")) == f"Undo ({undo})"
    game.press("f1", "right")
    assert {steering, undo, "Ctrl+Z"} <= set(game.shell.canvas.texts())


class Listener:
    def __init__(self, layout):
        self.layout, self.heard = LAYOUTS[layout], []
        self.key = self.typed = self.heard.append


def hear(layout, *batch):
    reader = KeyReader(listener := Listener(layout), lambda: listener.layout)
    for event in batch:
        reader.read(event, batch)
    return listener.heard


def raw(place):
    return DeviceEvent(ButtonEvent.T_raw_down, place)


def down(name):
    return DeviceEvent(ButtonEvent.T_down, name)


def stroke(code):
    return DeviceEvent(ButtonEvent.T_keystroke, "none", code)


def test_a_key_counts_once_whichever_of_its_events_comes_first():
    assert hear("fr", raw("w"), down("z")) == hear("fr", down("z"), raw("w")) == [Key("w")]
    assert hear("ru", raw("z"), down("z")) == hear("ru", down("z"), raw("z")) == [Key("z")]
    assert hear("fr", down("control"), raw("w"), down("z")) == [Key("z", ctrl=True)]


def test_the_keypad_is_not_taken_for_the_number_row():
    assert hear("fr", raw("2"), down("arrow_down")) == [Key("down")]
    assert hear("fr", raw("2"), down("2")) == [Key("2")]


def test_a_key_that_the_engine_cannot_name_repeats_and_types():
    heard = hear("ru", raw("d"), stroke(ord("в")), stroke(ord("в")))
    assert heard == [Key("d"), "в", Key("d", repeat=True), "в"]


def test_text_from_an_input_method_arrives_whole():
    candidate = DeviceEvent(ButtonEvent.T_candidate, "none")
    codes = (ord("迷"), 0x3000, 0xD842, 0xDFB7, 0xDFB7, ord("路"))
    assert "".join(hear("us", candidate, *map(stroke, codes))) == "迷\u3000𠮷路"


def test_the_engine_is_told_to_pass_on_an_input_methods_text():
    from panda3d.core import ConfigVariableBool

    import mazeblocks.engine.startup  # noqa: F401

    assert ConfigVariableBool("ime-aware", False).value


@pytest.mark.parametrize(("gap", "least", "most"), [(0.008, 3, 6), (0, 1, 2), (0.1, 40, 40)])
def test_a_trackpads_stream_of_notches_is_worth_few_and_a_wheels_are_whole(gap, least, most):
    brake = WheelBrake()
    assert least <= sum(brake.share(number * gap) for number in range(40)) <= most
