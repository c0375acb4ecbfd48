"""The game's languages: which one the system prefers, and its catalogue."""

import os
import re
import struct
import subprocess
import sys
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from mazeblocks.core.i18n import ENGLISH, use_translations

CATALOGUES = Path(__file__).resolve().parent.parent / "locale"


class Language(NamedTuple):
    own_name: str
    english_name: str


LANGUAGES = {
    ENGLISH: Language("English", "English"),
    "de": Language("Deutsch", "German"),
    "es": Language("Español", "Spanish"),
    "fr": Language("Français", "French"),
    "pl": Language("Polski", "Polish"),
    "pt_BR": Language("Português (Brasil)", "Brazilian Portuguese"),
    "ru": Language("Русский", "Russian"),
    "zh_CN": Language("简体中文", "Simplified Chinese"),
    "ja": Language("日本語", "Japanese"),
    "ko": Language("한국어", "Korean"),
}


def language_for(locale: str) -> str | None:
    """The one that serves a locale such as `de_AT.UTF-8` or `zh-Hans-CN`. None serves Traditional Chinese."""
    first, *rest = re.split(r"[-_.@]", locale.strip().lower())
    if first == "zh" and "hans" not in rest and not {"hant", "tw", "hk", "mo"}.isdisjoint(rest):
        return None
    return next((code for code in LANGUAGES if code.partition("_")[0] == first), None)


def require_language(locale: str) -> str:
    """Raises ValueError."""
    if (code := language_for(str(locale))) is None:
        raise ValueError(f"There is no language {locale!r}; there are: {', '.join(LANGUAGES)}.")
    return code


def system_language() -> str:
    locales = _preferred_locales()
    if any(locale.startswith("zh") and language_for(locale) is None for locale in locales):
        locales = [locale for locale in locales if locale != "zh"]  # Ubuntu lists zh_TW:zh
    return next(filter(None, map(language_for, locales)), ENGLISH)


def _preferred_locales() -> list[str]:
    if listed := os.environ.get("LANGUAGE"):
        return listed.split(":")
    if sys.platform == "win32":
        from ctypes import byref, c_ulong, create_unicode_buffer, windll

        names, as_names = create_unicode_buffer(1024), 8
        windll.kernel32.GetUserPreferredUILanguages(as_names, byref(c_ulong()), names, byref(c_ulong(1024)))
        return "".join(names[:]).split("\0")
    if sys.platform == "darwin":  # a program that the Finder starts has no LANG
        with suppress(OSError, subprocess.SubprocessError):
            command = ["defaults", "read", "-g", "AppleLanguages"]
            answer = subprocess.run(command, capture_output=True, text=True, timeout=2, check=True)
            return re.findall(r"[\w-]+", answer.stdout)
    return [value for name in ("LC_ALL", "LC_MESSAGES", "LANG") if (value := os.environ.get(name))][:1]


def load_language(code: str) -> bool:
    """Every text is in it from now on. False, and English, if its catalogue is missing or broken."""
    use_translations(NullTranslations())
    if code == ENGLISH:
        return True
    try:
        with (CATALOGUES / code / "LC_MESSAGES" / "mazeblocks.mo").open("rb") as file:
            use_translations(_Catalogue(file), code)
    except (LookupError, OSError, ValueError, struct.error):
        return False
    return True


@cache
def placeholders_in(text: str) -> frozenset[tuple[str, str | None, str | None]] | None:
    """None if its braces do not pair up."""
    try:
        return frozenset(
            (name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None
        )
    except ValueError:
        return None


class _Catalogue(GNUTranslations):
    """A translation that is empty or has other placeholders gives way to the English, so it cannot crash."""

    def gettext(self, message: str) -> str:
        return message and _if_sound(super().gettext(message), message, message)  # "" is the header's id

    def pgettext(self, context: str, message: str) -> str:
        return _if_sound(super().pgettext(context, message), message, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        english = msgid1 if n == 1 else msgid2
        with suppress(ArithmeticError):  # in its rule for plurals
            return _if_sound(super().ngettext(msgid1, msgid2, n), msgid2, english)
        return english


def _if_sound(translation: str, model: str, english: str) -> str:
    is_sound = translation == model or (
        translation and placeholders_in(translation) == placeholders_in(model)
    )
    return translation if is_sound else english
