"""The commands. Each reads its arguments, calls the library and prints the result."""

import re
from datetime import date
from typing import Annotated

import typer

import mazeblocks
from mazeblocks.cli import attempts, checking, inspecting, packing
from mazeblocks.cli.options import AsJson, LevelName, Output, TimeLimit, board_size, picture_size
from mazeblocks.cli.output import complain, counted, say, say_json
from mazeblocks.cli.verdicts import progress_bar, solve_with_bar, verdict
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.fields import shown
from mazeblocks.core.level import rules_of
from mazeblocks.play import solving
from mazeblocks.play.progress import MOST_STARS, main_road
from mazeblocks.play.solving import TIME_LIMIT
from mazeblocks.store.daily import daily_level
from mazeblocks.store.disk import expanded
from mazeblocks.store.files import save_level
from mazeblocks.store.library import own_worlds, shipped_worlds
from mazeblocks.store.places import load_level
from mazeblocks.store.player import PlayerData
from mazeblocks.store.share import share_code

WindowSize = Annotated[str | None, typer.Option(metavar="WxH", help="The window's size in pixels.")]

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # usage errors quote what was typed, which must not be read as markup
    context_settings={"help_option_names": ["--help", "-h"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        say(f"mazeblocks {mazeblocks.__version__}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Maze Blocks, a 3D puzzle game. With no command, opens the game where you left it.

    With a level's or a pack's file in place of a command, plays that.
    """


@app.command()
def play(level: LevelName, size: WindowSize = None) -> None:
    """Open a level from its start, or the first level of a pack or a folder; or watch an attempt."""
    from mazeblocks.cli.engine import open_window

    window = None if size is None else picture_size(size)
    if attempt := attempts.attempt_named(level):
        open_window(attempt, window)
    else:
        loaded, file = packing.level_to_play(level)
        open_window(loaded, window, file)


@app.command("open", hidden=True)
def open_file(files: Annotated[list[str], typer.Argument(metavar="FILE")], size: WindowSize = None) -> None:
    """Play a level, or play a pack and offer to install it. "mazeblocks FILE" does the same."""
    from mazeblocks.cli.engine import open_files

    open_files(files, None if size is None else picture_size(size))


@app.command()
def daily(
    when: Annotated[
        str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="Another day than today.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play the daily puzzle. With --json, print it and open no window."""
    day = date.today() if when is None else _read_date(when)
    if as_json:
        level = daily_level(day)
        say_json({"date": str(day), "kind": level.kind, "par": level.par, "code": share_code(level)})
    else:
        from mazeblocks.cli.engine import open_window

        open_window(day, None)


def _read_date(text: str) -> date:
    problem = "expected a date such as 2027-03-09"
    if parts := re.fullmatch(r"\s*([0-9]{4})-([0-9]{2})-([0-9]{2})\s*", text):
        try:
            return date(*map(int, parts.groups()))
        except ValueError:
            problem = "the calendar has no such day"
    raise typer.BadParameter(f"found {shown(text)}; {problem}", param_hint="'--date'")


@app.command()
def edit(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE", help="A level file, new or old; an id; a share code; a pack or a folder."
        ),
    ] = None,
    size: WindowSize = None,
) -> None:
    """Open the level editor. The command mazeblocks-editor does the same."""
    from mazeblocks.cli.engine import open_editor

    window = None if size is None else picture_size(size)
    open_editor(file, window)


@app.command()
def levels(as_json: AsJson = False) -> None:
    """List the shipped levels in campaign order, then your own."""
    campaign = shipped_worlds()
    worlds, road = [*campaign, *own_worlds()], {entry.path for entry in main_road(campaign)}
    for world in worlds:
        for fault in filter(None, [world.error, *(entry.error for entry in world.entries)]):
            complain(f"warning: {fault}")
    listed = [(world, entry, entry.level) for world in worlds for entry in world.entries if entry.level]
    if as_json:
        say_json(
            [
                {"id": entry.id, "name": level.name, "kind": level.kind, "world": world.name}
                | {"par": level.par, "file": str(entry.path), "main_road": entry.path in road}
                for world, entry, level in listed
            ]
        )
        return
    id_width = max((len(entry.id) for _, entry, _ in listed), default=0)
    heading = None
    for world, entry, level in listed:
        if world is not heading:
            say(world.name)
            heading = world
        par = "" if level.par is None else f"par {level.par}"
        say(f"  {entry.id:{id_width}}  {level.kind:5}  {par:6}  {level.name}")


@app.command()
def check(
    targets: Annotated[
        list[str], typer.Argument(metavar="LEVEL-OR-FOLDER...", help="Levels, folders or packs.")
    ],
    time_limit: TimeLimit = TIME_LIMIT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check that levels are valid and solvable, with the right par."""
    findings = []
    for finding in checking.check(targets, time_limit, strict=strict):
        findings.append(finding)
        if not as_json:
            _tell(finding)
    failed = sum(not finding.ok for finding in findings)
    if as_json:
        say_json([finding.as_json() for finding in findings])
    elif len(findings) > 1:
        warned = sum(finding.ok and bool(finding.warnings) for finding in findings)
        passed = f", {warned} passed with warnings" if warned else ""
        say(f"{counted(len(findings), 'file')} checked, {failed} failed{passed}")
    raise typer.Exit(1 if failed else 0)


def _tell(finding: checking.Finding) -> None:
    if finding.summary:
        heading = f"{finding.file}: {'ok' if finding.ok else 'FAILED'} ({finding.summary})"
        say(heading, *(f"  {line}" for line in finding.drawing if finding.messages))
    for message in finding.messages:
        complain(message)


app.command()(attempts.replay)


@app.command()
def solve(level: LevelName, time_limit: TimeLimit = TIME_LIMIT, as_json: AsJson = False) -> None:
    """Find the fewest moves that win a level."""
    loaded = load_level(level)
    answer = solve_with_bar(loaded, time_limit, "Solving")
    if as_json:
        say_json(
            {"status": answer.status, "moves": answer.moves, "lower_bound": answer.lower_bound}
            | {"seconds": round(answer.seconds, 6), "reason": answer.reason}
        )
    elif answer.status == "unsolvable":
        say(verdict(answer))
    else:
        summary = verdict(answer, rules_of(loaded).has_par)
        say(f"{answer.status}: {summary}", *([" ".join(answer.moves)] if answer.moves else []))
    raise typer.Exit(1 if answer.moves is None else 0)


app.command()(attempts.explain)
app.command()(inspecting.inspect)
app.command()(packing.pack)
app.command()(packing.install)


@app.command()
def progress(as_json: AsJson = False) -> None:
    """Print your stars and fewest moves for each level."""
    player, worlds = PlayerData.open(), [*shipped_worlds(), *own_worlds()]
    scored = [
        (world.name, [(entry.id, player.score(entry.level)) for entry in world.entries if entry.level])
        for world in worlds
    ]
    for notice in player.take_notices():
        complain(f"warning: {notice}")
    every = [level for _, levels in scored for level in levels]
    if as_json:
        say_json(
            [
                {"id": name, "stars": score.stars if score else 0, "moves": score and score.best_moves}
                for name, score in every
            ]
        )
        return
    width = max((len(name) for name, _ in every), default=0)
    for world, levels in scored:
        if levels:
            say(world)
        for name, score in levels:
            best = f"{'*' * score.stars:{MOST_STARS}}  {counted(score.best_moves, 'move')}" if score else "-"
            say(f"  {name:{width}}  {best}")
    stars = [score.stars for _, score in every if score]
    say(
        f"{len(stars)} of {counted(len(every), 'level')} won, {sum(stars)} of {MOST_STARS * len(every)} stars"
    )


@app.command()
def generate(
    size: Annotated[str, typer.Option(metavar="WxH", help="The board's size in cells.")],
    par: Annotated[int, typer.Option(metavar="N", min=0, help="The fewest moves that win it.")],
    output: Output,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same level.")] = 0,
    kind: Annotated[str, typer.Option(metavar="K", help="The kind of puzzle.")] = "maze",
    movement: Annotated[str | None, typer.Option(metavar="M", help="How its pieces move.")] = None,
    powered: Annotated[
        bool, typer.Option("--powered", help="A maze in which only the light moves rooms.")
    ] = False,
    lamp: Annotated[bool, typer.Option("--lamp", help="A powered maze in which a lamp moves rooms.")] = False,
    frost: Annotated[bool, typer.Option("--frost", help="A maze with a cell of frost.")] = False,
) -> None:
    """Write a new level with exactly that proved par."""
    width, height = board_size(size)
    try:
        solving.generator_for(kind, movement, powered=powered, lamp=lamp, frost=frost)
    except CannotGenerate as unknown:
        raise typer.BadParameter(str(unknown)) from None
    with progress_bar("Generating") as progress:
        level = solving.generate(
            width,
            height,
            par,
            seed=seed,
            kind=kind,
            movement=movement,
            powered=powered,
            lamp=lamp,
            frost=frost,
            on_progress=progress.reach,
        )
    save_level(level, expanded(output))


app.command()(attempts.share)
app.command()(attempts.screenshot)
app.command()(attempts.record)
