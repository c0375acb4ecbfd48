"""The parts of the pack panel: a level's card, the chart of pars and the backdrop."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.play.checking import Twin
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.plates import SceneryPlate
from mazeblocks.themes.theme import theme_for, theme_named, theme_names
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.files.pack_contents import LevelKey, PackContents, PackLevel
from mazeblocks_editor.model.pack_checker import LevelStatus, PackChecker

WORDS_HEIGHT = 76
_ROLES_HEIGHT = 32
_CARD = widgets.Style(skin.SHADE.faded(0.72), skin.WHITE.faded(0.1), skin.CREAM, radius=16)
_CHOSEN_CARD = _CARD._replace(fill=skin.SHADE.faded(0.85), outline=skin.YELLOW, ink=skin.YELLOW)
_TAG_FONT = skin.Font(11, bold=True)
_MOST_BARS = 64
_ROLES = (
    ("tutorial", N_("Tutorial"), skin.GREEN, N_("A hand shows players the moves")),
    ("challenges", N_("Challenge"), rgb(0xD9A8FF), N_("Optional, and harder than the rest")),
    ("extras", N_("Extra"), rgb(0x8FCBFF), N_("Optional, and open from the start")),
)


class Finding(NamedTuple):
    title: str  # a few words, for the card
    detail: str


class LevelCard(NamedTuple):
    entry: PackLevel
    status: LevelStatus | None  # until it has been checked
    solutions: int | None = None
    findings: tuple[Finding, ...] = ()  # the gravest first

    @classmethod
    def of(cls, entry: PackLevel, checker: PackChecker, twin: Twin | None) -> "LevelCard":
        status, findings = status_of(entry, checker), []
        if status and (title := status.error or status.warning):
            findings.append(Finding(title, status.detail))
        if twin is not None:
            findings.append(_twin_finding(twin))
        inspection = entry.level and checker.inspection_of(entry.level)
        if inspection and (idle := inspection.idle_so_far):
            title = ngettext("{count} idle piece", "{count} idle pieces", len(idle)).format(count=len(idle))
            pieces = ", ".join(piece.title for piece in idle)
            findings.append(
                Finding(title, _("Idle, so making no difference: {pieces}.").format(pieces=pieces))
            )
        return cls(entry, status, inspection.solutions if inspection else None, tuple(findings))

    @property
    def colour(self) -> Colour:
        return skin.RED if self.status and self.status.error else skin.YELLOW if self.findings else skin.SOFT

    @property
    def facts(self) -> str:
        if (par := par_of(self.entry, self.status)) is None:
            return _("Checking…") if self.status is None else "" if self.findings else _("Scored")
        if not (par and self.solutions):
            return texts.par(par)
        if self.solutions >= texts.MILLION:
            return _("Par {par} · millions of solutions").format(par=par)
        text = ngettext("Par {par} · {count} solution", "Par {par} · {count} solutions", self.solutions)
        return text.format(par=par, count=f"{self.solutions:,}")


def status_of(entry: PackLevel, checker: PackChecker) -> LevelStatus | None:
    if entry.level is not None:
        return checker.of(entry.level)
    return LevelStatus(error=_("Not valid") if entry.unsaved else _("Cannot be read"), detail=entry.fault)


def par_of(entry: PackLevel, status: LevelStatus | None) -> int | None:
    known = status or entry.level
    return None if known is None else known.par


def _twin_finding(twin: Twin) -> Finding:
    detail = {
        "same": _("It is the same puzzle as level {number}."),
        "turned": _("It is the same puzzle as level {number}, turned."),
        "mirrored": _("It is the same puzzle as level {number}, mirrored."),
    }[twin.likeness]
    return Finding(*(text.format(number=twin.place + 1) for text in (_("Same as level {number}"), detail)))


def control_name(key: LevelKey, number: int) -> str:
    return f"level:{key.stem}" if isinstance(key, Path) else f"new level:{number}"


def draw_backdrop(canvas: Canvas, wanted: str | None) -> None:
    theme, window = theme_named(wanted if wanted in theme_names() else "night"), canvas.window
    canvas.panel(window, theme.palette.corners, skin.CLEAR, radius=0, lower_fill=theme.palette.mist)
    if theme.scenery is not None:
        plate = SceneryPlate.covering(theme.scenery, *canvas.pixels)
        canvas.stretched(plate, Rect.around(window.centre, *plate.size_over(window.width, window.height)))
        canvas.panel(window, theme.palette.corners.faded(0.4), skin.CLEAR, radius=0)


def draw_heading(canvas: Canvas, rect: Rect, pack: PackContents) -> None:
    """The title gives way to the version and the count."""
    name, version, count = pack.listing.name, pack.listing.described.version, len(pack.levels)
    text = ngettext("{count} level", "{count} levels", count)
    if version is not None:
        text = ngettext("Version {version} · {count} level", "Version {version} · {count} levels", count)
    facts, small = text.format(version=version, count=count), skin.BODY._replace(halo=True)
    room = rect.width - canvas.text_width(facts, small) - 14
    font = canvas.fitted(name, skin.HEADING, room, 18)
    title = rect._replace(width=min(room, canvas.text_width(name, font)))
    canvas.label(name, title, font, skin.CREAM, "left")
    canvas.label(
        facts, Rect.between(title.right + 12, rect.y + 6, rect.right, rect.bottom), small, skin.SOFT, "left"
    )


def draw_thumbnail(canvas: Canvas, entry: PackLevel, theme: str | None, centre: Point, side: float) -> None:
    if (level := entry.level) is None:
        canvas.icon(icons.warning, centre, min(40, 0.6 * side), skin.RED)
    else:
        canvas.picture(partial(Thumbnail, level, theme_for(level, theme).palette), centre, side)


def draw_card(
    canvas: Canvas,
    rect: Rect,
    number: int,
    card: LevelCard,
    theme: str | None,
    click: Handler,
    *,
    chosen: bool,
) -> None:
    entry = card.entry
    ink = widgets.plate(
        canvas, control_name(entry.key, number), rect, click, _CHOSEN_CARD if chosen else _CARD
    )
    side = rect.height - WORDS_HEIGHT - 16
    draw_thumbnail(canvas, entry, theme, (rect.centre[0], rect.y + 10 + side / 2), side)
    line = Rect(rect.x + 12, rect.bottom - WORDS_HEIGHT, rect.width - 24, 20)
    canvas.label(f"{number}  {entry.name}", line, skin.STRONG, ink, "left")
    font = canvas.fitted(card.facts, skin.SMALL, line.width)
    canvas.label(card.facts, line.moved(0, 20), font, skin.SOFT, "left")
    if entry.unsaved:
        tag = Rect(rect.x + 8, rect.y + 8, canvas.text_width(_("Unsaved"), _TAG_FONT) + 16, 20)
        canvas.panel(tag, skin.YELLOW, skin.INK)
        canvas.label(_("Unsaved"), tag, _TAG_FONT, skin.INK)
    for row, finding in enumerate(card.findings, 1):
        width = min(rect.width - 16, canvas.text_width(finding.title, _TAG_FONT) + 34)
        tag = Rect(rect.x + 8, line.y - 2 - row * 23, width, 21)
        colour = card.colour if row == 1 else skin.YELLOW
        canvas.panel(tag, skin.SOLID_PANEL, colour.faded(0.6))
        canvas.icon(icons.warning, (tag.x + 14, tag.centre[1]), 13, colour)
        canvas.label(finding.title, Rect(tag.x + 25, tag.y, width - 30, 21), _TAG_FONT, colour, "left")


def draw_roles(
    canvas: Canvas,
    card: Rect,
    name: str,
    roles: Sequence[str],
    toggle: Callable[[str], object],
    *,
    chosen: bool,
) -> list[str]:
    """A switch for each at the card's foot. Returns their names, such as `level:first:tutorial`."""
    names = [f"{name}:{role}" for role, *_rest in _ROLES]
    offered = chosen or bool({canvas.attention.hovered, canvas.attention.focused} & {name, *names})
    widths = [canvas.text_width(_(title), _TAG_FONT) for _role, title, *_rest in _ROLES]
    x, margin = card.x + 7, (card.width - 14 - sum(widths)) / len(widths)
    for (role, title, colour, tip), switch, width in zip(_ROLES, names, widths, strict=True):
        rect = Rect(x, card.bottom - _ROLES_HEIGHT - 3, width + margin, _ROLES_HEIGHT)
        canvas.control(switch, rect, partial(toggle, role), tip=Tip(_(tip), role))
        attended = switch in (canvas.attention.hovered, canvas.attention.focused)
        if role in roles:
            canvas.panel(rect.inset(2, 5), colour, skin.WHITE if attended else skin.CLEAR)
            canvas.label(_(title), rect, _TAG_FONT, skin.INK)
        elif offered:
            canvas.panel(rect.inset(2, 5), skin.CLEAR, colour if attended else skin.WHITE.faded(0.2))
            canvas.label(_(title), rect, _TAG_FONT, colour if attended else skin.QUIET)
        x = rect.right
    return names


def draw_chart(
    canvas: Canvas, rect: Rect, levels: Sequence[PackLevel], checker: PackChecker, chosen: int
) -> None:
    """A bar for each level, or in a long pack for those round the chosen one. One with no par is a stub."""
    canvas.panel(Rect(rect.x, rect.bottom, rect.width, 1), skin.WHITE.faded(0.2), skin.CLEAR, radius=0)
    first = max(0, min(chosen - _MOST_BARS // 2, len(levels) - _MOST_BARS))
    levels = levels[first : first + _MOST_BARS]
    statuses = [status_of(entry, checker) for entry in levels]
    pars = list(map(par_of, levels, statuses))
    highest, pitch = max([1, *filter(None, pars)]), min(40, rect.width / max(1, len(levels)))
    for number, (par, status) in enumerate(zip(pars, statuses, strict=True)):
        height, is_chosen = max(2, (rect.height - 18) * (par or 0) / highest), first + number == chosen
        bar = Rect(rect.x + number * pitch, rect.bottom - height, max(1, 0.76 * pitch), height)
        usual = skin.RED if status and status.error else skin.SOFT.faded(0.45)
        canvas.panel(bar, skin.YELLOW if is_chosen else usual, skin.CLEAR, radius=3)
        if par is not None and (pitch >= 16 or is_chosen):
            canvas.label(str(par), Rect.around((bar.centre[0], bar.y - 9), 30, 16), skin.Font(11), skin.SOFT)
