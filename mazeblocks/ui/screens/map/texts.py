"""What the map says."""

REGION_NAMES = {"maze": "Mazes", "lamplight": "Lamplight", "forge": "The Forge", "cloud": "The Cloud"}

MAP = "Map"
MAP_TIP = "Map (Esc)"
TO_GAME_TIP = "Back to the game (Esc)"
MY_LEVELS = "My Levels"
EDITOR = "Editor"
DAILY_TIP = "A new puzzle every day"
ENDLESS_TIP = "Fresh puzzles, for as long as you like"
MY_LEVELS_TIP = "Your own levels, packs and share codes"
EDITOR_TIP = "Make levels, in a window of its own"
EDITOR_OPENING = "The editor is opening in a window of its own."
EDITOR_IS_OPEN = "The editor is open already, in a window of its own."
EARLIER_WORLDS, LATER_WORLDS = "Earlier worlds (Page Up)", "Later worlds (Page Down)"
CHALLENGE = "Optional challenge"
IN_PLAY = "in play"
NOTHING_FURTHER = "That was the last level that is open. Pick any to better your stars, or play Endless."

WORLD_COMPLETE, REGION_COMPLETE = "World complete", "Region complete"
TRY_CHALLENGE = "Try a challenge"
ENDING = "Credits"
FIGURES = "Levels won", "Stars", "Perfect", "Challenges", "Moves, at best"
CREDITS = (
    ("Made with", "Python, Ursina, Panda3D, Pillow and Pydantic"),
    ("Lettering", "Roboto, by Google, under the Apache License 2.0"),
    ("Scenery, music and sounds", "Generated for Maze Blocks by its own programs"),
)


def out_of(earned: int, of: int) -> str:
    return f"{earned} / {of}"


def wins_lacking(count: int, world: str) -> str:
    return f"Win {count} more {'level' if count == 1 else 'levels'} in {world} to open this world."


def stars_lacking(count: int) -> str:
    return f"Earn {count} more {'star' if count == 1 else 'stars'} in this world to open its challenges."


def now_open(worlds: list[str]) -> str:
    return f"{' and '.join(worlds)} {'is' if len(worlds) == 1 else 'are'} now open on the map."


def challenges_open(world: str) -> str:
    return f"Your stars have opened the challenges of {world}."


def on_to(world: str) -> str:
    return f"On to {world}"


def editor_failed(reason: str) -> str:
    return f"The editor cannot be started: {reason}."
