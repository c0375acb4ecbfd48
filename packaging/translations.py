"""Brings the catalogues up to date with the game's texts, compiles them, and lists what they still lack.

Usage: uv run packaging/translations.py [LANGUAGE...]

A build imports this before the game is installed, so the game's modules are imported late.
"""

import io
import os
import re
import sys
from collections.abc import Iterator
from gettext import c2py
from itertools import product
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "mazeblocks" / "locale"
# Dates and versions, and Babel's stand-ins for a translator and a team
_NEEDLESS_HEADER = re.compile(
    rb'(?m)^"(Project-Id|POT-Creation|PO-Revision|Generated-By|[\w-]+: .*(EMAIL@ADDRESS|LL@li.org)).*\\n"\n'
)
_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
PLURALS = {
    **dict.fromkeys(["de", "es", "pt_BR"], "nplurals=2; plural=n != 1;"),  # Brazilians say "0 pontos"
    "fr": "nplurals=2; plural=n > 1;",
    "pl": f"nplurals=3; plural=n==1 ? 0 : {_FEW} ? 1 : 2;",
    "ru": f"nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : {_FEW} ? 1 : 2;",
    **dict.fromkeys(["zh_CN", "ja", "ko"], "nplurals=1; plural=0;"),
}


def file_of(code: str) -> Path:
    return FOLDER / code / "LC_MESSAGES" / "mazeblocks.po"


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        try:
            return read_po(stream, abort_invalid=True)
        except (PoFileError, ValueError) as fault:
            sys.exit(f"{file}: {fault}")


def compile_catalogues(pattern: str = "*") -> None:
    """Those that have changed. A fuzzy or unfinished translation is left out."""
    for file in FOLDER.glob(f"{pattern}/LC_MESSAGES/mazeblocks.po"):
        compiled = file.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime <= file.stat().st_mtime:
            for message in list(catalogue := read(file)):
                if message.pluralizable and not all(message.string or [""]):  # Babel would fill in English
                    catalogue.delete(message.id, message.context)
            write_mo(data := io.BytesIO(), catalogue)
            (new := file.with_suffix(f".{os.getpid()}.mo")).write_bytes(data.getvalue())
            new.replace(compiled)  # a running game may be reading it


def templates() -> dict[Path, Catalog]:
    """As the sources are now."""
    game = _texts_in("mazeblocks")
    for context, text, place, comment in _names():
        game.add(text, locations=[(place, None)], auto_comments=[comment], context=context)  # type: ignore[list-item]
    return {FOLDER / "mazeblocks.pot": game, FOLDER / "editor.pot": _texts_in("editor")}


def _texts_in(folder: str) -> Catalog:
    catalogue = Catalog(project="Maze Blocks", version="", header_comment="# The texts of Maze Blocks.")
    found = extract_from_dir(
        ROOT / folder,
        keywords=DEFAULT_KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
        directory_filter=lambda _folder: True,  # or it passes over kinds/_shifting
    )
    for file, _line, text, comments, context in found:
        place = f"{folder}/{Path(file).as_posix()}"
        catalogue.add(text, locations=[(place, None)], auto_comments=comments, context=context)  # type: ignore[list-item]
    return catalogue


def _names() -> Iterator[tuple[str, str, str, str]]:
    """The texts that come from levels: each one's context, English, file and comment."""
    from mazeblocks.kinds.cloud.rules import generator as clouds
    from mazeblocks.kinds.forge.rules import endless as rounds
    from mazeblocks.kinds.forge.rules import generator as moulds
    from mazeblocks.kinds.maze.rules import generator as mazes
    from mazeblocks.store.library import shipped_worlds

    for world in shipped_worlds():
        folder = f"levels/{Path(world.folder or '').name}"
        for text, comment in (world.name, "A world's name"), (world.about, f"Describes {world.name}"):
            if text:
                yield "world", text, f"{folder}/world.toml", comment
        for level, file in ((entry.level, entry.path.name) for entry in world.entries if entry.level):
            yield "level", level.name, f"{folder}/{file}", f"A level of {world.name}"
            if level.lesson:
                yield "lesson", level.lesson, f"{folder}/{file}", f"Shown under {level.name}"
    names = {
        "maze": map(" ".join, product(mazes.MOODS, mazes.PLACES)),
        "forge": [*map(" ".join, product(moulds.FINISHES, moulds.WARES)), *rounds.ROUND_NAMES],
        "cloud": map(" ".join, product(clouds.MOODS, clouds.WEATHERS)),
    }
    for kind, made in names.items():
        for name in made:
            yield "generated level", name, f"mazeblocks/kinds/{kind}/rules", "An endless puzzle's name"


def faults_in(code: str, catalogue: Catalog, template: Catalog) -> Iterator[str]:
    usual = _empty_catalogue(code)
    if _plural_rule(catalogue) != _plural_rule(usual):
        yield f"Plural-Forms should be {usual.plural_forms}"
    for context, text in texts_of(catalogue) ^ texts_of(template):
        yield f"out of date: {context or ''} {text!r}"
    for message in catalogue:
        if message.id and (fault := _fault_in(message, usual.num_plurals)):
            yield f"{fault}: {message.context or ''} {message.id!r}"


def _empty_catalogue(code: str) -> Catalog:
    heading = "# Maze Blocks. This translation is model-made, and no native speaker has checked it."
    catalogue = Catalog(code, project="Maze Blocks", header_comment=heading, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", PLURALS[code])]
    return catalogue


def _plural_rule(catalogue: Catalog) -> list[int]:
    """Editors spell one rule in several ways."""
    return [catalogue.num_plurals, *map(c2py(catalogue.plural_expr), range(200))]


def texts_of(catalogue: Catalog) -> set[tuple[str | None, object]]:
    return {
        (one.context, one.id if isinstance(one.id, str) else tuple(one.id)) for one in catalogue if one.id
    }


def _fault_in(message: Message, plurals: int) -> str | None:
    from mazeblocks.store.languages import placeholders_in

    english = message.id if isinstance(message.id, str) else message.id[1]
    forms = [message.string] if isinstance(message.string, str) else list(message.string or [""])
    if message.fuzzy or not all(forms):
        return "not translated"
    if len(forms) != (plurals if message.pluralizable else 1):
        return "wrong number of plural forms"
    # Even a singular needs the count, since Russian's serves 21 too.
    if any(placeholders_in(form) != placeholders_in(english) for form in forms):
        return "other placeholders"
    return None


def write(catalogue: Catalog, file: Path) -> None:
    """With no dates, so that the same texts give the same file."""
    write_po(data := io.BytesIO(), catalogue, width=110, ignore_obsolete=True)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_NEEDLESS_HEADER.sub(b"", data.getvalue()))


def main(codes: list[str]) -> int:
    made, faults = templates(), list[str]()
    if unknown := set(codes) - set(PLURALS):
        sys.exit(f"there is no catalogue for {min(unknown)}; there are: {', '.join(PLURALS)}")
    for file, template in made.items():
        write(template, file)
    template = made[FOLDER / "mazeblocks.pot"]
    for code in codes or PLURALS:
        catalogue = read(file_of(code)) if file_of(code).exists() else _empty_catalogue(code)
        catalogue.update(template, no_fuzzy_matching=True)
        write(catalogue, file_of(code))
        compile_catalogues(code)
        faults += (f"{code}: {fault}" for fault in faults_in(code, catalogue, template))
    print(*faults, sep="\n", end="\n" * bool(faults))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
