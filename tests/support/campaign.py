"""The shipped campaign, and players who have got some way through it."""

from mazeblocks import solve
from mazeblocks.core.level import family_of
from mazeblocks.store.library import shipped_worlds
from mazeblocks.store.player import PlayerData
from tests.support.desktop import eventually

WORLDS = shipped_worlds()
CLASSIC, FIRST, SECOND = WORLDS[:3]
FORGES = [world for world in WORLDS if family_of(world.entries[0].level) == "forge"]


def road(*worlds):
    return [entry for world in worlds for entry in world.entries if not entry.optional]


def having_won(entries, stars=3):
    player = PlayerData.in_memory()
    player.change_settings(open_everything=False, reduced_motion=True)
    for entry in entries:
        player.record_win(entry.level, 9, stars)
    return player


def win(game):
    for move in solve(game.history.level).moves:
        assert game.screen.play(move)
    game.screen.skip()
    game.shell.redraw()
    return game


def settle(game):
    """Draws frames until a list has found and read all that it shows."""

    def at_rest():
        canvas = game.shell.canvas
        game.shell.tick(0)
        return game.shell.canvas is canvas and not getattr(game.shell.top, "busy", False)

    eventually(at_rest, lambda: game.text)
    return game
