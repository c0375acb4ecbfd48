"""A small pack, its revisions, and players who try it."""

from mazeblocks import save_level, save_pack
from mazeblocks.core.history import History
from mazeblocks.play.session import Session
from mazeblocks.store.files import parse_level
from mazeblocks.store.player import PlayerData


def ebb(*lower_rows, name="Ebb", more=""):
    rows = ", ".join(f'"{row}"' for row in ("E . W", *(lower_rows or (". . EW", "NS . ."))))
    return parse_level(f'name = "{name}"\nrooms = [{rows}]\ngoal = "2,0"\n{more}')


EBB = ebb()
AT_PAR = ["1,1:E", "1,0:S"]
THE_LONG_WAY = ["2,1:S", "1,2:E", "1,1:S", "1,0:S"]
TIDIED = ebb(". . EW", ". . .")  # without the room that nobody used
SHORTCUT = ebb(". NEW EW", "NS . .")  # par 1, and AT_PAR still wins
BLOCKED = ebb(". . EW", "NS . .", more='locked = ["1,2"]')  # THE_LONG_WAY no longer wins
FLOW = parse_level('name = "Flow"\nrooms = ["S NS", ". NS", "N ."]\ngoal = "0,2"')


def pack_file(path, levels, version=None, name="Tides", lasting_id="tides-1", files=None):
    """The levels' files are named after them, unless `files` names them."""
    (folder := path.with_suffix("")).mkdir()
    stems = files or [level.name.lower() for level in levels]
    for stem, level in zip(stems, levels, strict=True):
        save_level(level, folder / f"{stem}.toml")
    lines = [f'name = "{name}"', 'author = "A designer"', f"levels = {stems}"]
    lines += [] if version is None else [f"version = {version}", f'id = "{lasting_id}"']
    (folder / "world.toml").write_text("\n".join(lines))
    save_pack(folder, path)
    return path


def play(level, *steps, source=None, player=None):
    """Each step takes two seconds. It is a move, "undo", "reset" or "hint"."""
    player = player or PlayerData.open()
    session = Session(player.saved_game(level) or History(level), player, source=source)
    session.solutions.search_now(session.history.puzzle.first_state, 5, for_hint=False)
    for step in steps:
        session.run_clock(2)
        if step == "hint":
            session.ask_for_hint()
            session.poll_solver(0)
        elif step in ("undo", "reset"):
            getattr(session, step)()
        else:
            session.play(step)


def stars(level):
    score = PlayerData.open().score(level)
    return score.stars if score else 0
