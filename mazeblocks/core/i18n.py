"""Every text that a player or designer reads goes through gettext here.

A text is a whole sentence with named placeholders: `_("Copied {name}.").format(name=name)`.
It is translated when it is used and never on import, so that the language can change while the game runs.
"""

from collections.abc import Iterable
from gettext import NullTranslations

ENGLISH = "en"

_translations, _language = NullTranslations(), ENGLISH


def use_translations(translations: NullTranslations, language: str = ENGLISH) -> None:
    global _translations, _language
    _translations, _language = translations, language


def current_language() -> str:
    return _language


def _(text: str) -> str:
    return _translations.gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, text: str) -> str:
    """For a word with several meanings, such as `Left`."""
    return _translations.pgettext(context, text)


def with_separators(number: int) -> str:
    """Such as 1,000."""
    return f"{number:,}".replace(",", pgettext("between thousands", ","))


def with_commas(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def paragraph_of(sentences: Iterable[str | None]) -> str:
    """Without those that are None. A Chinese or Japanese full stop has a space of its own."""
    return "".join(one if one[-1] in "。！？" else f"{one} " for one in sentences if one).removesuffix(" ")


def N_(text: str) -> str:  # noqa: N802 - gettext's usual name
    """Marks a text in a constant for the catalogue. Its user translates it with `_`."""
    return text
