"""Texts that wait to be put into the reader's language until they are shown."""

import gettext
import io
import string
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Self

from recog.shipped import shipped

LANGUAGES = {"en": "English", "ru": "Русский"}


@dataclass(frozen=True)
class Phrase:
    """One of recog's own sentences; assets/translations holds it in other languages."""

    template: str
    fields: tuple[tuple[str, object], ...] = ()
    plural: str | None = None

    def __str__(self) -> str:
        return say(self, "en")


class Translated(str):
    """A text from a user's file that brings its translations along."""

    translations: Mapping[str, str]

    def __new__(cls, text: str, translations: Mapping[str, str] | None = None) -> Self:
        translated = super().__new__(cls, text)
        translated.translations = translations or {}
        return translated


Text = str | Phrase


def _(template: str, **fields: object) -> Phrase:
    return Phrase(template, tuple(fields.items()))


def ngettext(singular: str, plural: str, count: int, **fields: object) -> Phrase:
    """A phrase that agrees with its `{count}` field."""
    return Phrase(singular, (("count", count), *fields.items()), plural)


def say(text: Text, language: str) -> str:
    if isinstance(text, Translated):
        return text.translations.get(language, str(text))
    if isinstance(text, str):
        return text
    fields = dict(text.fields)
    if text.plural is None:
        template = _catalogue(language).gettext(text.template)
    else:
        count = int(str(fields["count"]))
        template = _catalogue(language).ngettext(text.template, text.plural, count)
    return _Formatter(language).vformat(template, (), fields)


def number(value: float, pattern: str, language: str) -> str:
    """`format(value, pattern)` with the language's decimal and thousands marks."""
    written = format(value, pattern)
    if not written.strip("-0.%"):  # a tiny negative number is written 0.000, not -0.000
        written = written.removeprefix("-")
    return written.replace(",", "\u00a0").replace(".", ",") if language == "ru" else written


def with_point(numbers: str) -> str:
    """Numbers as people write them, with decimal commas or true minus signs, as Python does."""
    return numbers.replace(",", ".").replace("−", "-")


class _Formatter(string.Formatter):
    def __init__(self, language: str) -> None:
        self.language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Text):
            return say(value, self.language)
        if isinstance(value, int | float):
            written = number(value, format_spec, self.language)
            return written.replace("-", "−", written.startswith("-"))
        return format(value, format_spec)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    import polib

    entries = polib.pofile(str(shipped("assets") / "translations" / f"{language}.po"))
    return gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
