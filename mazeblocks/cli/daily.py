"""The `daily` command."""

import re
from datetime import date
from typing import Annotated

import typer

from mazeblocks.cli.options import AsJson
from mazeblocks.cli.output import say_json
from mazeblocks.core.fields import shown
from mazeblocks.store.daily.boards import daily_level
from mazeblocks.store.share import share_code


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
