"""Every screen of the game in turn, and what is wrong with the texts on one."""

import re
import string
import tempfile
from datetime import date
from functools import cache
from gettext import NullTranslations
from itertools import combinations, cycle
from pathlib import Path
from unittest.mock import patch

from mazeblocks import load_level, solve
from mazeblocks.core.level import revised
from mazeblocks.play.endless import every_mode
from mazeblocks.play.progress import main_road
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.screens.map.completion import CompletionScreen
from mazeblocks.ui.screens.nightfall import Nightfall
from mazeblocks.ui.toolkit.canvas import Canvas, Sprite
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.text.lettering import Lettering
from tests.support import revising
from tests.support.campaign import WORLDS, settle
from tests.support.screens import GameDriver

CYRILLIC = "абсдефгнијклморпѕзствуъхчэ"  # about as wide as the Latin letters
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
ONE_OF_EACH_SORT = (
    *("classic", "staircase", "conveyor", "twin-rooms", "long-shadows", "two-wards", "the-keeper"),
    *("three-bands", "masterwork", "first-drops", "supercell"),
)
# Each with the size of the interface
WINDOWS = {"small": ((800, 600), 100), "small-200": ((800, 600), 200), "wide-200": ((1280, 720), 200)}
TODAY = date(2026, 9, 30)  # a Wednesday in September, for their long names


class PseudoLanguage(NullTranslations):
    """All in Cyrillic, so that English stands out, and with each word longer by two fifths."""

    def __init__(self, *templates):
        """A text that is in no template cannot be translated, and so stays English."""
        super().__init__()
        self._templates = templates

    def gettext(self, text):
        return self.pgettext(None, text)

    def ngettext(self, singular, plural, count):
        return _disguised(singular if count == 1 else plural) if self._has(singular) else singular

    def pgettext(self, context, text):
        return _disguised(text) if text and self._has(text, context) else text

    def _has(self, text, context=None):
        return any(template.get(text, context) for template in self._templates)


@cache
def _disguised(text):
    parts, length = re.split(r"(\{[^{}]*\}|[^A-Za-z{]+)", text), 0.0
    for place, part in enumerate(parts):
        length += len(part) * (1 if part.startswith("{") else 1.4)
        if place % 2 == 0 and part:
            count = round(length - sum(map(len, parts[:place])))
            parts[place] = (part + "".join(map(next, [cycle(part.lower())] * count)))[:count].translate(
                LETTERS
            )
    return "".join(parts)


@cache
def _solution(name):
    return solve(load_level(name)).moves


class Tour:
    """Each part yields a name for a screen, and the game that shows it."""

    def __init__(self, size=(1280, 720), interface_size=100):
        self._size, self._interface_size = size, interface_size

    def parts(self):
        plays = {name: lambda name=name: self.play(name) for name in ONE_OF_EACH_SORT}
        return plays | {
            one.__name__: one for one in (self.lessons, self.setbacks, self.map, self.menus, self.library)
        }

    def game(self, level, wins=0, **settings):
        player = PlayerData.in_memory()
        player.change_settings(interface_size=self._interface_size, reduced_motion=True, **settings)
        for entry in main_road(WORLDS)[:wins]:
            player.record_win(entry.level, 9, 3)
        return GameDriver(level, self._size, player)

    def play(self, name):
        game = self.game(None if name == "classic" else name)
        yield f"{name}-start", game
        for screen, keys in {
            "nudge": ["g"],
            "plan": ["g"],
            "hint": ["h"],
            "rules": ["h", "f1"],
            "keys": ["right"],
            "viewer": ["escape", "v"],
        }.items():
            game.press(*keys)
            game.wait(0.2)
            yield f"{name}-{screen}", game
        game = self.game(name)
        for move in _solution(name):
            game.screen.play(move)
        game.screen.skip()
        yield f"{name}-won", game

    def lessons(self):
        for world in WORLDS:
            for entry in (entry for entry in world.entries if entry.level.lesson):
                yield f"lesson-{entry.id}", self.game(entry.path)

    def setbacks(self):
        for name in "downpour", "supercell":
            game = self.game(name)
            while game.history.status == "playing":
                game.screen.play(game.history.puzzle.legal_moves(game.history.now.state)[0])
            game.screen.skip()
            yield f"{name}-lost", game
        game = self.game("masterwork")
        game.screen.play(_solution("masterwork")[0])
        game.shell.active = False
        yield "round-paused", game
        game.shell.active = True
        game.screen.session.run_clock(999)
        game.wait(1)
        yield "round-cold", game
        yield "round-relaxed", self.game("masterwork", relaxed=True)
        game = self.game("deadbolt")
        game.screen.play("9,9:E")
        yield "refusal", game
        game.press("x")
        yield "scrambled", game
        for name in "classic", "conveyor", "supercell":
            game = self.game(name)
            game.shell.prompt_for_pad(True)
            yield f"{name}-gamepad", game
            game.screen.act(Action("help"))
            game.shell.top.act(Action("right"))
            yield f"{name}-gamepad-keys", game
        game = self.game("ebbing-glow")
        for move in "1,1:E", "2,1:S", "0,2:E":
            game.screen.play(move)
        game.wait(1)
        yield "dead-end", game

    def map(self):
        game = self.game("deadbolt", 23, open_everything=False, played_before_the_road=False)
        overview = game.navigator.open_map()
        yield "map", game
        for region, worlds in overview.progress.regions.items():
            game.navigator.open_map().open_region(region)
            for number in range(len(worlds)):
                game.shell.top.turn_to(number)
                yield f"{region}-{number + 1}", game
            game.shell.focus_by_name(game.shell.top.first_focus)
            yield f"{region}-card", game
        progress, nothing = game.navigator.progress(), lambda *_: None
        onward = progress.road[23]
        game.shell.open(CompletionScreen(game.shell, progress, progress.worlds[1], onward, nothing, nothing))
        yield "world-complete", game
        game.navigator._open_ending(progress)
        yield "credits", game
        game = self.game("classic")
        game.shell.open(Nightfall(game.shell, game.screen, self.game("kindling").screen.theme))
        game.wait(2)
        yield "nightfall", game

    def menus(self):
        game = self.game("kindling")
        game.click("settings")
        yield "settings", game
        for button in "language", "rebind", "rebind pad":
            game.click(button)
            yield button.replace(" ", "-"), game
            game.click("close")
        game.navigator.daily.today = lambda: TODAY
        game.navigator.daily.open()
        yield "calendar", game
        game.click("play")
        yield "daily", game
        for move in solve(game.history.level).moves:
            game.screen.play(move)
        game.screen.skip()
        yield "daily-won", game
        game.navigator.daily.open()
        yield "calendar-won", game
        game.navigator.endless.open()
        for mode in every_mode():
            game.click(f"mode:{mode}")
            yield f"endless-{mode}", game
        game.click("mode:swap", "play")
        game.wait(0.2)
        yield "endless-play", game

    def library(self):
        """The pack's own names are digits, which no language changes."""
        game = GameDriver("kindling", self._size, PlayerData.open())
        game.shell.player.change_settings(interface_size=self._interface_size)
        game.navigator.open_map()
        game.navigator.open_library()
        yield "library-empty", settle(game)
        with tempfile.TemporaryDirectory() as scratch:
            first, second = (
                revising.pack_file(Path(scratch, f"{version}.zip"), [revised(level, name="1")], version, "7")
                for version, level in ((1, revising.EBB), (2, revising.SHORTCUT))
            )
            game.navigator.importer.install(first)
            revising.play(revising.EBB, *revising.AT_PAR)
            yield "library", settle(game)
            game.shell.dismiss_notice()
            game.navigator.importer.install(second)
            yield "update", game
        game.click("cancel")
        for button in "remove:7", "results:7", "import":
            game.click(button)
            yield button.partition(":")[0], game
            game.click("close")


def lines_of(game):
    """The top screen's lines of text, each with the rect of its letters; and those that are cut off."""
    cut, shortened = [], Canvas._shortened

    def noting(canvas, text, font, width):
        if (shown := shortened(canvas, text, font, width)) != text:
            cut.append(text)
        return shown

    game.shell.redraw()
    shown = game.shell.canvas
    canvas = Canvas(shown.pixels, shown.scale, shown.attention)
    canvas.board = shown.board
    with patch.object(Canvas, "_shortened", noting):
        game.shell.top.draw(canvas)
    sprites = [one for one in canvas.shapes if isinstance(one, Sprite) and isinstance(one.art, Lettering)]
    sizes = ((one.rect.width - 2 * one.art.padding - 2, 0.7 * one.art.font.size) for one in sprites)
    lines = [(one, Rect.around(one.rect.centre, *size)) for one, size in zip(sprites, sizes, strict=True)]
    return [
        (one.art.text, rect) for one, rect in lines if one.clip.holds((one.clip.centre[0], rect.centre[1]))
    ], cut


def faults_on(game):
    lines, cut = lines_of(game)
    faults = [f"cut off: {text}" for text in cut if "/" not in text.replace(" / ", "")]  # a path may be
    faults += [
        f"off the window: {text}"
        for text, rect in lines
        if rect.x < 0 or rect.right > game.shell.canvas.pixels[0]
    ]
    if (
        not game.shell.canvas.attention.focused or game.shell.top.is_overlay
    ):  # a level's card lies over the map
        for (first, one), (second, other) in combinations(lines, 2):
            faults += [f"overlap: {first} | {second}"] * one.overlaps(other)
    return faults
