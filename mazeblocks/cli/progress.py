"""A progress bar on standard error, for work that turns out to be long."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mazeblocks.cli.output import plain

_SECONDS_BEFORE_SHOWING = 0.3


@dataclass
class Progress:
    """The work writes here, and the bar's own thread reads."""

    label: str
    fraction: float = 0.0
    note: str = ""

    def reach(self, fraction: float) -> None:
        self.fraction = fraction


@contextmanager
def progress_bar(label: str, *, seconds: float | None = None) -> Iterator[Progress]:
    """With `seconds`, the bar fills with the clock. Only a terminal gets one, and it leaves no trace."""
    progress = Progress(label)
    if sys.stderr is None or not sys.stderr.isatty():
        yield progress
        return
    from rich.console import Console
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    began = time.monotonic()

    def picture() -> Table:
        elapsed = time.monotonic() - began
        bar = ProgressBar(total=1, completed=elapsed / seconds if seconds else progress.fraction, width=24)
        row = Table.grid(padding=(0, 1))
        row.add_row(Text(plain(progress.label)), bar, Text(f"{elapsed:.0f} s"), Text(progress.note))
        return row

    live = Live(console=Console(stderr=True), get_renderable=picture, transient=True, redirect_stdout=False)
    delay = threading.Timer(_SECONDS_BEFORE_SHOWING, live.start, kwargs={"refresh": True})
    delay.start()
    try:
        yield progress
    finally:
        delay.cancel()
        delay.join()
        live.stop()
