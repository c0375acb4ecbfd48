"""What the map says."""

REGION_NAMES = {"maze": "Mazes", "lamplight": "Lamplight", "forge": "The Forge", "cloud": "The Cloud"}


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
