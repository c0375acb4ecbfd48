"""Films the viewer with no display, and makes a looping GIF or WebP of it."""

import io
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageChops, features

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.errors import LevelError, NoDisplay
from mazeblocks.core.i18n import _, with_separators
from mazeblocks.engine import startup
from mazeblocks.engine.renderer import Renderer
from mazeblocks.play.showings import Showing
from mazeblocks.store.files import write_file
from mazeblocks.store.player import PlayerData
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.screens.viewer import Viewer
from mazeblocks.ui.shell import TITLE, Shell

SIZE = 640, 480
_MOST_FILMED_STEPS = 300
_FRAME, _LAST_FRAME = 50, 2000  # milliseconds; a GIF counts in tens
_MOST_ANIMATED_FRAMES = 600  # after these, steps are not animated, so that memory and the file stay small
_FILMING = 0.8  # its share of the work
_PALETTE_SAMPLES = 16
_BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


class Film:
    """Frames, and how long each stays. They are kept compressed."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.durations: list[int] = []
        self._frames: list[bytes] = []

    def add(self, frame: Image.Image) -> None:
        self._frames.append(zlib.compress(frame.tobytes(), 1))
        self.durations.append(0)

    def frames(self, every: int = 1) -> Iterator[Image.Image]:
        """With `every`, a sample that has the last frame in it."""
        for frame in self._frames[(len(self._frames) - 1) % every :: every]:
            yield Image.frombytes("RGB", self.size, zlib.decompress(frame))


def record(
    attempt: Attempt,
    theme: str | None,
    file: Path,
    size: tuple[int, int] = SIZE,
    report: Callable[[float], object] = lambda _done: None,
) -> None:
    """Writes a WebP if the file is named so, and else a GIF. Raises LevelError and NoDisplay.

    It starts the engine, which a process can do once.
    """
    webp = file.suffix.lower() == ".webp"
    if webp and not features.check_module("webp"):
        raise LevelError(_("this build of Maze Blocks cannot write WebP; record a .gif instead"))
    if len(attempt.steps) > _MOST_FILMED_STEPS:
        problem = _("the attempt has {count} steps, and a recording takes {limit} at most")
        raise LevelError(problem.format(count=with_separators(len(attempt.steps)), limit=_MOST_FILMED_STEPS))
    film = _filmed(attempt, theme, size, lambda done: report(_FILMING * done))

    def counted(frames: Iterator[Image.Image]) -> Iterator[Image.Image]:
        for number, frame in enumerate(frames):
            report(_FILMING + (1 - _FILMING) * number / len(film.durations))
            yield frame

    frames = counted(film.frames() if webp else _in_one_palette(film))
    options = {"format": "WEBP", "quality": 80} if webp else {"format": "GIF"}
    data = io.BytesIO()
    next(frames).save(data, save_all=True, append_images=frames, duration=film.durations, loop=0, **options)
    write_file(file, data.getvalue())


def record_job(
    attempt: Attempt,
    theme: str,
    file: Path,
    *,
    report: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> str | None:
    """Returns why it failed, if it did. It is cancelled by ending its process."""
    try:
        record(attempt, theme, file, report=report)
    except (LevelError, NoDisplay) as failure:
        return str(failure)
    return None


def _filmed(
    attempt: Attempt, theme: str | None, size: tuple[int, int], report: Callable[[float], object]
) -> Film:
    shell, film = Shell(size, PlayerData.in_memory()), Film(size)
    viewer = Viewer(shell, [Showing("sent", attempt)], theme_for(attempt.level, theme), has_buttons=False)
    shell.open(viewer)
    renderer = Renderer(startup.start(TITLE, size, on_screen=False), shell)
    renderer.idle_speed = 0  # a light that pulsed would make every pixel of every frame new
    while True:
        shell.tick(_FRAME / 1000)
        if renderer.update() or not film.durations:
            film.add(renderer.image())
        film.durations[-1] += _FRAME
        report(viewer.walkthrough.position / (len(attempt.steps) + 1))
        if viewer.finished:
            film.durations[-1] += _LAST_FRAME
            return film
        if len(film.durations) == _MOST_ANIMATED_FRAMES:
            shell.player.change_settings(reduced_motion=True)


def _in_one_palette(film: Film) -> Iterator[Image.Image]:
    """With one palette and a fixed pattern of dither, what stands still is stored only once."""
    width, height = film.size
    samples = list(film.frames(every=1 + len(film.durations) // _PALETTE_SAMPLES))
    sheet = Image.new("RGB", (width // 2, height // 2 * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(
            sample.resize((width // 2, height // 2), Image.Resampling.NEAREST), (0, height // 2 * number)
        )
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)  # one is left for "as before"
    rows = (bytes(_BAYER[y % 4 * 4 + x % 4] // 2 for x in range(width)) for y in range(height))
    pattern = Image.frombytes("L", film.size, b"".join(rows)).convert("RGB")
    for frame in film.frames():
        yield ImageChops.add(frame, pattern, offset=-2).quantize(palette=palette, dither=Image.Dither.NONE)
