"""The editor with no window, driven as a designer would drive it."""

from mazeblocks import load_pack
from mazeblocks.play.jobs import InlineRunner
from mazeblocks.store.files import parse_level
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.keys import Key
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.kind_editor import listings
from mazeblocks_editor.screens.editor import start
from tests.support.screens import GameDriver

WORLD = (
    '# My world\nname = "Tides"\nauthor = "Me"\ntheme = "keep"\nlevels = ["c", "a", "b"]\ntutorial = ["a"]\n'
)
ONE_MOVE = 'rooms = ["E . W", ". EW ."]\ngoal = "2,0"\n'


def document_for(level):
    if level is None:
        return None
    if str(level) in listings():
        return Document(Draft.blank(level))
    return Document(Draft.of(parse_level(level))) if "=" in str(level) else Document.named(str(level))


class Designing(GameDriver):
    """`level` is a kind's name, TOML text, a path, a shipped level's name, or None for a plain start."""

    def __init__(self, level=None, size=(1280, 720), runner=None, *, resume=False):
        self.shell = Shell(size, PlayerData.in_memory())
        self.editor = start(
            self.shell, runner or InlineRunner(patience=10), document_for(level), resume=resume
        )
        self.shell.tick(0)

    @property
    def screen(self):
        return self.shell.top

    @property
    def draft(self):
        return self.editor.draft

    @property
    def layout(self):
        return self.draft.layout

    @property
    def modified(self):
        return self.shell.title.startswith("*")

    def settle(self):
        """Lets the solver answer."""
        self.wait(0.2)

    def type(self, text):
        """As a keyboard does: the key, and then its character."""
        for character in text:
            self.shell.key(Key({" ": "space", "\n": "enter"}.get(character, character.lower())))
            if character != "\n":
                self.shell.typed(character)

    def fill_in(self, field, text):
        self.click(field)
        self.press("ctrl+a", "backspace")
        self.type(text)
        self.press("escape")

    def save_as(self, name):
        self.press("ctrl+shift+s")
        self.type(f"{name}\n")


def at_panel(folder, **options):
    designer = Designing(folder / "a.toml", **options)
    designer.click("pack")
    designer.wait(0.3)
    return designer


def names(folder):
    return [level.name for level in load_pack(folder)]


def contents(folder):
    pack = read_pack(folder)
    return pack.world, {name: data for name, data in pack.files.items() if name != "world.toml"}
