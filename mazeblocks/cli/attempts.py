"""The commands that take moves or an attempt's code."""

from pathlib import Path
from typing import Annotated

import typer

from mazeblocks.cli.options import AsJson, LevelName, Moves, Output, TimeLimit, picture_size
from mazeblocks.cli.output import Failure, counted, say, say_json
from mazeblocks.cli.verdicts import board_lines, outlook, progress_bar, solve_with_bar, step_line, verdict
from mazeblocks.core.attempt import Attempt, check_step_limit
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.fields import shown
from mazeblocks.core.history import History
from mazeblocks.core.i18n import ENGLISH
from mazeblocks.core.plan import explanation
from mazeblocks.core.replay import history_after
from mazeblocks.core.solution import Solution
from mazeblocks.play.session import Session
from mazeblocks.play.solving import TIME_LIMIT, solve_from
from mazeblocks.store.disk import expanded
from mazeblocks.store.files import write_file
from mazeblocks.store.languages import LANGUAGES, require_language
from mazeblocks.store.library import find_level_file, load_level_and_file
from mazeblocks.store.places import load_level, theme_of_world
from mazeblocks.store.share import attempt_code, is_attempt_code, load_attempt, share_code

_LARGEST_RECORDING = 1920, 1080

PictureSize = Annotated[str, typer.Option(metavar="WxH", help="The picture's size in pixels.")]


def attempt_named(name: str) -> Attempt | None:
    """None unless the name is an attempt's code."""
    return load_attempt(name) if is_attempt_code(name) and find_level_file(name) is None else None


def _played(name: str, moves: list[str] | None) -> tuple[Session, Path | None]:
    """The game after an attempt's own steps and then the moves, and its level's file."""
    attempt = attempt_named(name)
    level, file = (attempt.level, None) if attempt else load_level_and_file(name)
    session = Session(history_after(attempt) if attempt else History(level))
    for number, move in enumerate(moves or [], 1):
        try:
            session.play(move)
        except IllegalMove as refusal:
            raise Failure(f"move {number}, {shown(move)}, is refused: {refusal}") from None
    return session, file


def replay(level: LevelName, moves: Moves = None, as_json: AsJson = False) -> None:
    """Play moves on a level, or an attempt's code, and print the result."""
    session, _file = _played(level, moves)
    if as_json:
        say_json(session.report())
    else:
        history = session.history
        say(*board_lines(history), f"{history.status} after {counted(history.now.moves, 'move')}")


def explain(
    level: LevelName, moves: Moves = None, time_limit: TimeLimit = TIME_LIMIT, as_json: AsJson = False
) -> None:
    """Give the plan of a shortest solution, from the position after some moves."""
    history = _played(level, moves)[0].history
    with progress_bar("Explaining", seconds=time_limit):
        if history.out_of_time:
            answer = Solution.impossible("Time is up.")
        else:
            answer = solve_from(history.puzzle, history.now.state, time_limit)
        steps = explanation(history, answer)
    if as_json:
        say_json({"status": answer.status, "moves": answer.moves, "steps": steps})
    else:
        say(*board_lines(history), outlook(answer), *map(step_line, steps))
    raise typer.Exit(1 if answer.moves is None else 0)


def share(level: LevelName, moves: Moves = None) -> None:
    """Print a level's share code, or with moves, the code of that attempt."""
    say(attempt_code(_whole_attempt(_played(level, moves)[0])) if moves else share_code(load_level(level)))


def _whole_attempt(session: Session) -> Attempt:
    check_step_limit(session.history.log.length)
    return session.history.attempt()


def screenshot(
    level: LevelName,
    output: Output,
    moves: Moves = None,
    size: PictureSize = "1280x720",
    language: Annotated[str, typer.Option(metavar="CODE", help=f"One of {', '.join(LANGUAGES)}.")] = ENGLISH,
) -> None:
    """Draw the game after some moves as a PNG file, with no window."""
    from mazeblocks.cli.engine import render

    pixels, path = picture_size(size), expanded(output)
    if path.suffix.lower() not in (".png", ""):
        raise typer.BadParameter(f"found {shown(path.name)}; expected a .png file", param_hint="'-o'")
    try:
        code = require_language(language)
    except ValueError as unknown:
        raise typer.BadParameter(str(unknown), param_hint="'--language'") from None
    session, file = _played(level, moves)
    write_file(path, render(session.history, pixels, file, code))


def record(
    level: LevelName,
    output: Output,
    moves: Moves = None,
    size: PictureSize = "640x480",
    time_limit: TimeLimit = TIME_LIMIT,
) -> None:
    """Draw moves, an attempt, or else a shortest solution as a looping GIF or WebP, with no window."""
    from mazeblocks.cli.engine import film

    pixels, path = picture_size(size, _LARGEST_RECORDING), expanded(output)
    if path.suffix.lower() not in (".gif", ".webp"):
        raise typer.BadParameter(
            f"found {shown(path.name)}; expected a .gif or .webp file", param_hint="'-o'"
        )
    if not path.parent.is_dir():  # told now, and not after the wait
        raise Failure(f"{path}: cannot be written: its folder does not exist")
    session, file = _played(level, moves)
    attempt = _whole_attempt(session)
    if not attempt.steps and attempt_named(level) is None:
        answer = solve_with_bar(attempt.level, time_limit, "Solving")
        if answer.moves is None:
            raise Failure(f"there is nothing to record: {verdict(answer, session.history.puzzle.has_par)}")
        attempt = Attempt.untimed(attempt.level, answer.moves)
    with progress_bar("Recording") as progress:
        film(attempt, theme_of_world(attempt.level, file), path, pixels, progress.reach)
