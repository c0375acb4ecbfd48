"""What a program can see of the game, read in the same way for a fixture and for the test of that fixture.

To record a release, run this in its checkout: python -m tests.released.behaviour FOLDER
The tests need the cases below as they were recorded, so add new ones and change none.
"""

import inspect
import json
import os
import re
import sys
import tempfile
from contextlib import chdir
from datetime import date, timedelta
from pathlib import Path

import pydantic

import mazeblocks
from mazeblocks import Game, generate, load_level, save_level, share_code, solve, testing
from tests.released.internals import Scene, endless_puzzle, fingerprint
from tests.support.commands import run
from tests.support.folders import FIXTURES


def _presses(keys):
    return [["press", key] for key in keys.split()]


# For each level, what is done to its scene, one step after another
SCENE_STEPS_0_1 = {
    "classic": [
        *(["press", "h"], ["press", "h"], ["click_button", "undo"], ["click_button", "redo"]),
        *(["press", "h"], ["press", "h"], ["click_button", "reset"], ["drag", "0,0", "1,0"]),
        *(["click_button", "settings"], ["click_button", "close"], ["click_button", "keys"]),
        *(["press", "escape"], ["click_button", "leave"], ["click_button", "endless"]),
    ],
    "next-door": [["click_button", "hint"], ["press", "h"], ["press", "z"], ["press", "y"]],
    "first-slide": [["press", "space"], ["press", "right"], ["press", "ctrl+z"], ["click_button", "hint"]],
    "gold-bar": [["drag", "0,0", "1,0"], ["click_button", "reset"]],
    "first-blow": [["press", "h"], ["press", "h"], ["press", "h"], ["press", "h"]],
    "rain-gauge": [["press", "right"], ["press", "space"], ["press", "right"], ["press", "enter"]],
    "carbon-budget": [["press", "left"], ["press", "space"]],
}
# Each comes to a win. A first H marks a move, and a second plays it.
SCENE_STEPS_0_2 = {
    "classic": [*_presses("g g"), ["drag", "1,0", "1,1"], ["drag", "0,1", "1,1"], *_presses("z r h h h h")],
    "next-door": [*_presses("g right space down z h h"), ["click_button", "next"]],  # a tutorial
    "out-of-reach": [["drag", "2,2", "2,1"], ["click_button", "nudge"], *_presses("h h z y h h h h")],
    "latchkey": _presses("g h h g h h"),
    "conveyor": _presses("space right escape r g h h h h h h"),
    "copper-cross": _presses("space down escape z g h h h h"),
    "first-blow": _presses("g 1 h h h h h h h h h"),
    "rain-barrel": _presses("right space r g h h h h"),
}

SAMPLES = {
    "swap": "classic",
    "lamplight": "out-of-reach",
    "stops": "skipping-stones",
    "keys": "drawbridge",
    "shift": "carousel",
    "powered shift": "towline",
    "mould": "three-bands",
    "round": "first-blow",
    "cloud": "brief-shower",
}
# A whole week, a leap day, both ends of the calendar, and one board in each of its eight symmetries
DATES = [
    *(f"2026-11-{day}" for day in range(16, 23)),
    *("0001-01-01", "1970-01-01", "2028-02-29", "9999-12-31"),
    *(str(date(2026, 11, 22) + timedelta(1456 * lap)) for lap in range(1, 8)),
]
# The options, then each order's width, height and par
GENERATED = {
    "swap": ({}, [(4, 3, 3), (4, 4, 5)]),
    "shift": ({"movement": "shift"}, [(4, 3, 2), (3, 3, 4)]),
    "powered swap": ({"powered": True}, [(4, 3, 6), (3, 3, 7)]),
    "powered shift": ({"powered": True, "movement": "shift"}, [(3, 3, 4)]),
    "mould": ({"kind": "forge"}, [(4, 3, 2), (3, 3, 5)]),
    "cloud": ({"kind": "cloud"}, [(4, 3, 2), (3, 3, 5)]),
}
SEEDS = 0, 1, 7
# With these seeds the level depends on when a climb is given up, which easier orders never come to.
RESTARTED = [("swap", (3, 3, 6), 15), ("shift", (3, 3, 5), 5), ("mould", (3, 3, 5), 20)]
# Size, and par or skill level
ENDLESS = {
    "swap": (4, 5),
    "lamplight": (3, 5),
    "shift": (4, 4),
    "mould": (4, 4),
    "round": (4, 6),
    "cloud": (4, 4),
}


def _names(names):
    """As a table, since a table may gain keys and a list may not change."""
    return dict.fromkeys(sorted(names), True)


def scene_readings(scene, steps):
    def reading():
        hud = scene.hud()
        kept = ("cards", "message", "notice", "hint", "par", "status", "stars", "board")
        return {key: hud[key] for key in kept} | {"buttons": hud["buttons"], "keys": sorted(hud)}

    readings = [reading()]
    for method, *arguments in steps:
        getattr(scene, method)(*arguments)
        readings.append(reading())
    return readings


def report_after(level, moves):
    game = Game(level)
    for move in moves:
        game.play(move)
    return game.report()


def signature(function):
    parameters = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    return {
        "required": [one.name for one in parameters if one.default is one.empty],
        "places": {one.name: at for at, one in enumerate(parameters) if one.kind is not one.KEYWORD_ONLY},
        "by_name": _names(one.name for one in parameters if one.kind is not one.POSITIONAL_ONLY),
        "defaults": {one.name: one.default for one in parameters if one.default is not one.empty},
    }


def _members(thing):
    """Leaves out what only comes with a base class of Python's or pydantic's."""
    base = next((base for base in (pydantic.BaseModel, ValueError) if isinstance(thing, base)), object)
    names = sorted(name for name in set(dir(thing)) - set(dir(base)) if not name.startswith("_"))
    values = {name: getattr(thing, name) for name in names}
    return {name: signature(value) if inspect.ismethod(value) else "value" for name, value in values.items()}


def _functions(module):
    named = {name: getattr(module, name) for name in module.__all__}
    plain = {name: value for name, value in named.items() if not name.startswith("mazeblocks_")}
    return {name: signature(value) for name, value in plain.items() if inspect.isfunction(value)}


def _error(function, *arguments):
    try:
        function(*arguments)
    except ValueError as error:
        classes = ("LevelError", "IllegalMove", "CannotGenerate")
        return {
            "is": [name for name in classes if isinstance(error, getattr(mazeblocks, name))],
            "text": str(error),
            "members": _members(error),
            "place": [getattr(error, name, None) for name in ("file", "key", "row", "column")],
        }
    return None


def api():
    classic = load_level("classic")
    Path("typo.toml").write_text('rooms = ["ES SW", "NE NQ"]')
    levels = {sort: load_level(level_id) for sort, level_id in SAMPLES.items()}
    games = {sort: Game(level) for sort, level in levels.items()}
    methods = {name: method for name, method in inspect.getmembers(Scene, callable) if name[0] != "_"}
    return {
        "names": _names(name for name in mazeblocks.__all__ if hasattr(mazeblocks, name)),
        "functions": _functions(mazeblocks) | {"Game": signature(Game)},
        "Game": _members(games["swap"]),
        "Game, by kind": {
            sort: _names(key for key in game.report() if hasattr(game, key)) for sort, game in games.items()
        },
        "Level": {sort: _members(levels[sort]) for sort in ("swap", "mould", "round", "cloud")},
        "Solution": _members(solve(classic)),
        "Inspection": _members(mazeblocks.inspect(classic)),
        "errors": {
            "a typo": _error(load_level, "typo.toml"),
            "a move off the board": _error(games["swap"].play, "0,0:N"),
            "no move at all": _error(games["swap"].play, "sideways"),
            "a board too large": _error(generate, 99, 99, 3),
        },
        "testing names": _names(name for name in testing.__all__ if hasattr(testing, name)),
        "testing functions": _functions(testing),
        "scene methods": {name: signature(method) for name, method in methods.items()},
    }


def _help_entries(text, heading):
    section = text.partition(f"\n{heading}:\n")[2].partition("\n\n")[0]
    return re.findall(r"^  (\S.*(?:\n   .*)*)", section, re.MULTILINE)


def _usage(*command):
    text, options = run(*command, "--help").out, {}
    for entry in _help_entries(text, "Options"):
        spellings, _, about = entry.partition("  ")
        words = spellings.replace(",", "").split()
        terms = re.search(r"\[(.*)\]$", " ".join(about.split()))  # its default, its range, "required"
        for flag in (word for word in words if word.startswith("-")):
            options[flag] = [None if words[-1].startswith("-") else words[-1], terms and terms[1]]
    required = [flag for flag, (_, terms) in options.items() if "required" in (terms or "")]
    return {"usage": " ".join(text.partition("\n\n")[0].split()), "options": options, "required": required}


def flags():
    commands = [entry.split()[0] for entry in _help_entries(run("--help").out, "Commands")]
    return {"mazeblocks": _usage()} | {command: _usage(command) for command in commands}


def _answer(*arguments):
    outcome = run(*arguments, "--json")
    printed = outcome.json if outcome.out else None
    if isinstance(printed, dict) and "seconds" in printed:
        printed["seconds"] = type(printed["seconds"]).__name__
    return {"exit": outcome.status, "json": printed}


def commands():
    Path("typo.toml").write_text('rooms = ["ES SW", "NE NQ"]')
    Path("shut.toml").write_text('rooms = [". .", ". ."]')
    Path("won.toml").write_text('rooms = ["E SW", ". N"]')
    Path("wrong-par.toml").write_text('par = 3\nrooms = ["E SW", "N ."]')
    save_level(load_level("first-blow"), "round.toml")  # `check` would print a shipped level's whole path
    lines = [f"{command} {level}" for level in SAMPLES.values() for command in ("solve", "inspect")]
    lines += [f"replay {level} {Game(load_level(level)).legal_moves()[0]}" for level in SAMPLES.values()]
    lines += ["replay classic 0,0:N", "solve shut.toml", "solve won.toml", "inspect shut.toml", "solve"]
    lines += ["check round.toml", "check won.toml", "check typo.toml shut.toml wrong-par.toml"]
    answers = {line: _answer(*line.split()) for line in lines}
    return answers | {"progress, first entry": run("progress", "--json").json[0]}


def campaign():
    """A level's file is named without its folder, which differs from one installation to the next."""
    worlds = {}
    for entry in run("levels", "--json").json:
        listed = [entry["id"], entry["name"], entry["kind"], entry["par"], Path(entry["file"]).name]
        worlds.setdefault(entry["world"], []).append(listed)
    return {world: {"place": at, "levels": levels} for at, (world, levels) in enumerate(worlds.items())}


def dailies():
    return {day: run("daily", "--date", day, "--json").json for day in DATES}


def generated():
    cases = [(sort, order, seed) for sort in GENERATED for order in GENERATED[sort][1] for seed in SEEDS]
    return {
        f"{sort} {width}x{height} par {par} seed {seed}": share_code(
            generate(width, height, par, seed=seed, **GENERATED[sort][0])
        )
        for sort, (width, height, par), seed in cases + RESTARTED
    }


def endless():
    return {mode: share_code(endless_puzzle(mode, size, par, 11)) for mode, (size, par) in ENDLESS.items()}


def _hints_to_the_end(game):
    followed = []
    while len(followed) < 50 and (move := game.hint()):  # the limit turns a circle into a failure
        game.play(move)
        followed.append(move)
    return [*followed, game.status]


def hints():
    followed = {}
    for level_id in SAMPLES.values():
        level = load_level(level_id)
        strayed = Game(level)
        strayed.play(move := strayed.legal_moves()[-1])
        followed[level_id] = _hints_to_the_end(Game(level))
        followed[f"{level_id} after {move}"] = _hints_to_the_end(strayed)
    for level_id in ("classic", "first-slide", "three-bands"):
        scrambled = Game(load_level(level_id))
        scrambled.scramble(5)
        followed[f"{level_id} scrambled"] = [scrambled.board, *_hints_to_the_end(scrambled)]
    return followed


# Each needs an empty data folder and a working folder to write in, and has a fixture of its name.
READINGS = api, flags, commands, campaign, dailies, generated, endless, hints


def _level_record(level_id, earlier):
    """Of a level that an earlier release had, only a share code that has changed since."""
    level = load_level(level_id)
    record = {"id": level_id, "code": share_code(level)}
    if level_id in earlier:
        return None if record["code"] == earlier[level_id] else record
    moves = solve(level).moves
    return record | {"hash": fingerprint(level), "moves": moves, "report": report_after(level, moves)}


def _scene_record(level_id, steps):
    with tempfile.TemporaryDirectory() as folder:
        scene = Scene(load_level(level_id), (1280, 720), Path(folder))
        try:
            return scene_readings(scene, steps)
        finally:
            scene.close()


def _write(file, content):
    """An entry a line."""
    if isinstance(content, dict):
        ends, lines = "{}", [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in content.items()]
    else:
        ends, lines = "[]", map(json.dumps, content)
    file.write_text(f"{ends[0]}\n" + ",\n".join(lines) + f"\n{ends[1]}\n")


def record(folder):
    files = [file for file in sorted(FIXTURES.glob("release-*/levels.json")) if file.parent != folder]
    earlier = {level["id"]: level["code"] for file in files for level in json.loads(file.read_text())}
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["MAZEBLOCKS_HOME"] = str(Path(scratch, "home"))
        for read in READINGS:
            _write(folder / f"{read.__name__}.json", read())
        levels = [_level_record(entry["id"], earlier) for entry in run("levels", "--json").json]
    _write(folder / "levels.json", list(filter(None, levels)))
    scenes = {level_id: _scene_record(level_id, steps) for level_id, steps in SCENE_STEPS_0_2.items()}
    _write(folder / "scenes.json", scenes)


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
