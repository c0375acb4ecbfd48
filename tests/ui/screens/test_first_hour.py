"""From an empty data folder: the first start, a world finished, the next opened, a daily won, the editor."""

import time
from datetime import date

import psutil

from mazeblocks import solve
from mazeblocks.core.grid import Cell, Side
from mazeblocks.store.daily import daily_level
from mazeblocks.store.player import PlayerData
from mazeblocks.testing.scene_server import SceneServer
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.input.pointer import DOUBLE_CLICK_SECONDS
from tests.support.campaign import CLASSIC, WORLDS, road
from tests.support.screens import GameDriver

FIRST, SECOND = (world for world in WORLDS if world.name in ("First Light", "Waystones"))
WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}


class ByPointer:
    def __init__(self, game):
        self.game, self.wait_until = game, game.wait_until

    def choose(self, name):
        self.wait_until(lambda seen: name in seen["buttons"])
        if name in ("close", "overview"):  # it is where Back was, so a quick click would be a double click
            time.sleep(2 * DOUBLE_CLICK_SECONDS)
        self.game.click(name)

    def swap(self, cell, side, board):
        self.game.click(tuple(cell), tuple(cell.step(Side[side])))


class ByKeys(ByPointer):
    def act(self, *names):
        spelt = {"confirm": "space", "next control": "Tab"}
        self.game.desktop.xdotool("key", "--delay", 8, *(spelt.get(name, name.title()) for name in names))

    def choose(self, name):
        seen = self.wait_until(lambda seen: name in seen["buttons"])
        while (was := seen["focused"]) != name:
            self.act("next control")
            seen = self.wait_until(lambda seen, was=was: seen["focused"] != was)
        self.act("confirm")

    def swap(self, cell, side, board):
        corner = ["left"] * len(board[0]) + ["up"] * len(board)
        self.act(*corner, *["right"] * cell.x, *["down"] * cell.y, "confirm", WAYS[side])


class ByActions(ByKeys):
    """As a gamepad sends them."""

    def __init__(self, game):
        self.game = game

    def act(self, *names):
        for name in names:
            self.game.shell.act(Action(name))
            self.game.shell.tick(0.01)

    def wait_until(self, condition):
        for _ in range(200):
            if condition(seen := SceneServer(self.game.shell, self).look()):
                return seen
            self.game.wait(0.05)
        raise AssertionError(seen)

    frames = 0


def win(hands, level):
    board = hands.wait_until(lambda seen: seen["screen"] == "PlayScreen" and level.name in seen["title"])[
        "board"
    ]
    for number, move in enumerate(solve(level).moves, 1):
        place, side = move.split(":")
        hands.swap(Cell(*map(int, place.split(","))), side, board)
        hands.wait_until(lambda seen, number=number: seen["cards"]["MOVES"] == str(number))
    assert hands.wait_until(lambda seen: seen["status"] == "won")["stars"] == 3


def shows(hands, words):
    return hands.wait_until(lambda seen: words in " ".join(seen["texts"]))


def play_the_first_hour(hands):
    for entry in road(CLASSIC, FIRST):
        win(hands, entry.level)
        hands.choose("next")
    shows(hands, f"World complete {FIRST.name}")
    hands.choose("leave")
    shows(hands, "My Levels")
    for button, then in (("jump:Lamplight", FIRST.about), ("world:2", SECOND.about)):
        hands.choose(button)
        shows(hands, then)
    hands.choose(f"level:{SECOND.entries[1].id}")
    hands.wait_until(lambda seen: SECOND.entries[1].level.name in seen["title"])
    for button in ("leave", "overview", "daily", "play"):
        hands.choose(button)
    win(hands, daily_level(date.today()))
    hands.choose("leave")
    hands.choose("close")
    shows(hands, "My Levels")


def calm():
    """Only so that no celebration has to be waited for."""
    PlayerData.open().change_settings(reduced_motion=True, window_size=[1040, 600])


def open_the_editor(hands):
    hands.choose("editor")
    hands.wait_until(lambda seen: "editor is opening" in (seen["notice"] or ""))
    [editor] = (one for one in psutil.Process(hands.game.process.pid).children() if "edit" in one.cmdline())
    try:
        assert hands.game.desktop.window_titled("Maze Blocks Editor")
    finally:
        editor.kill()


def test_by_pointer_alone(launch):
    calm()
    play_the_first_hour(hands := ByPointer(launch()))
    open_the_editor(hands)


def test_by_keys_alone(launch):
    calm()
    play_the_first_hour(hands := ByKeys(launch()))
    open_the_editor(hands)


def test_by_a_gamepads_actions():
    calm()
    play_the_first_hour(ByActions(GameDriver(None, player=PlayerData.open())))
