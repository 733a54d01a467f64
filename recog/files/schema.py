"""From plain lists, fields and text to typed values, with faults that a teacher can act on."""

import difflib
import math
import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from recog.errors import RecogError
from recog.files.faults import placed, printable, quoted
from recog.words import Text, Translated, _, with_point

T = TypeVar("T")

FORMAT = 1  # of level files, and of recog's own facts in a network file
_FLAGS = dict.fromkeys(("true", "yes", "on", "1", "да"), True) | dict.fromkeys(
    ("false", "no", "off", "0", "нет"), False
)
_LISTS = (types.ListType, types.VarTupleType, types.SetType, types.FrozenSetType)
_RECORDS = (types.StructType, types.DataclassType)


def convert(value: Any, kind: type[T], field: str = "") -> T:
    """`field` is where the value stands in its file. Items of lists are counted from 1."""
    try:
        tidied = _tidy(value, _type_info(kind), field)
        return msgspec.convert(tidied, kind, strict=False, dec_hook=_decode)
    except msgspec.ValidationError as error:
        problem, _at, path = str(error).partition(" - at `$")
        path = re.sub(r"\[(\d+)]", lambda index: f"[{int(index[1]) + 1}]", path.rstrip("`"))
        raise fault(field + path, _cause(problem)) from error


def amended(defaults: T, fields: dict[str, Any], field: str) -> T:
    """A dataclass with some of its fields read from a file."""
    return convert(plain_fields(defaults) | fields, type(defaults), field)


def plain_fields(value: Any) -> dict[str, Any]:
    """A dataclass as the fields that `amended` reads back."""
    fields = msgspec.to_builtins(value, enc_hook=lambda numpy_number: numpy_number.item())
    return {key: "null" if each is None else each for key, each in fields.items()}


def text_value(text: str) -> str | dict[str, str]:
    """A text as files hold it: with its translations, if it has any."""
    translations = dict(getattr(text, "translations", {}))
    plain = text[:]
    if not translations:
        return plain
    return translations if _main_text(translations) == plain else translations | {"en": plain}


def check_format(document: Any) -> None:
    """Comes before all else, since a later format may have fields that this one lacks."""
    given = document.get("format", FORMAT) if isinstance(document, dict) else FORMAT
    if convert(given, int, "format") > FORMAT:
        raise RecogError(_("It was made by a newer recog. Update recog to open it."))


def parse_size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*(\d{1,12})\s*(?:[x×х*]\s*(\d{1,12})\s*)?", text, re.I)
    if not sides:
        raise RecogError(_("Write the size as width x height, such as 5x5."))
    return int(sides[1]), int(sides[2] or sides[1])


_type_info: Callable[[Any], types.Type] = cache(types.type_info)


def _decode(kind: type, value: Any) -> Any:
    if kind is not Translated:
        raise NotImplementedError(kind)
    if isinstance(value, str):
        return Translated(value.strip())
    if not (isinstance(value, dict) and value and all(isinstance(t, str) for t in value.values())):
        raise TypeError("Expected `str`")
    translations = {language.lower(): text.strip() for language, text in value.items()}
    return Translated(_main_text(translations), translations)


def _main_text(translations: dict[str, str]) -> str:
    return translations.get("en", next(iter(translations.values())))


def _tidy(value: Any, kind: types.Type, field: str) -> Any:
    """Forgive what people type (case, "yes", decimal commas), and catch misspelt fields."""
    match kind, value:
        case types.Metadata(), _:
            return _tidy(value, kind.type, field)
        case types.UnionType(), _:
            kinds = [each for each in kind.types if not isinstance(each, types.NoneType)]
            if kind.includes_none and value in (None, "null", "~"):
                return None
            return _tidy(value, kinds[0], field) if len(kinds) == 1 else value
        case types.BoolType(), str():
            return _FLAGS.get(value.lower(), value)
        case types.IntType() | types.FloatType(), str():
            return _number(value, field)
        case types.LiteralType() | types.EnumType(), str():
            return _choice(value, kind, field)
        case types.DictType(), dict():
            return {key: _tidy(v, kind.value_type, f"{field}.{key}") for key, v in value.items()}
    if isinstance(kind, _RECORDS) and isinstance(value, dict):
        return _record(value, kind, field)
    if isinstance(kind, _LISTS) and isinstance(value, list | str):
        items = enumerate([value] if isinstance(value, str) else value, 1)
        return [_tidy(item, kind.item_type, f"{field}[{number}]") for number, item in items]
    return value


def _number(text: str, field: str) -> Any:
    try:
        number = float(with_point(text))
    except ValueError:
        return text
    if not math.isfinite(number):
        raise fault(field, _("A number is needed here."))
    return int(text) if text.isdecimal() and len(text) < 20 else number


def _choice(text: str, kind: types.LiteralType | types.EnumType, field: str) -> Any:
    literal = isinstance(kind, types.LiteralType)
    values = kind.values if literal else [each.value for each in kind.cls]  # type: ignore[union-attr]
    choices = {field_key(str(value)): value for value in values}
    if field_key(text) not in choices:
        listed = ", ".join(map(str, values))
        cause = _("“{value}” is not one of: {choices}.", value=quoted(text), choices=listed)
        raise fault(field, cause)
    return choices[field_key(text)]


def _record(
    fields: dict[str, Any], kind: types.StructType | types.DataclassType, field: str
) -> dict[str, Any]:
    known = {field_key(each.encode_name): each for each in kind.fields}
    record = {}
    for key, value in fields.items():
        if found := known.get(field_key(key)):
            record[found.encode_name] = _tidy(value, found.type, f"{field}.{found.encode_name}")
        elif key == getattr(kind, "tag_field", None):
            record[key] = value
        elif close := difflib.get_close_matches(field_key(key[:50]), known, 1):
            cause = _(
                "There is no field “{field}”. Did you mean “{known}”?",
                field=quoted(key),
                known=known[close[0]].encode_name,
            )
            raise fault(field, cause)
        else:
            raise fault(field, _("There is no field “{field}”.", field=quoted(key)))
    return record


def field_key(text: str) -> str:
    return re.sub("[- ]", "_", text.strip().lower())


def fault(field: str, cause: Text) -> RecogError:
    place = printable(field.lstrip("."))
    return RecogError(placed(place, cause) if place else cause)


def _cause(problem: str) -> Text:
    """msgspec's complaint in words that can be translated."""
    if missing := re.match("Object missing required field `(.*)`", problem):
        return _("The field “{field}” is missing.", field=missing[1])
    if unknown := re.match("Object contains unknown field `(.*)`", problem):
        return _("There is no field “{field}”.", field=quoted(unknown[1]))
    if bound := re.match(r"Expected `\w+` ([<>]=? .*)", problem):
        return _("It must be {bound}.", bound=bound[1].replace(">=", "≥").replace("<=", "≤"))
    needs = {
        "int": _("A whole number is needed here."),
        "float": _("A number is needed here."),
        "bool": _("Write yes or no here."),
        "str": _("Text is needed here. Put text that holds a colon or brackets in quotes."),
        "array": _("A list is needed here, with a dash before each item."),
        "object": _("Fields are needed here, each written as “name: value”."),
    }
    expected = re.match(r"Expected `(\w+)[^`]*`(,|$)", problem)
    if expected and expected[1] in needs:
        return needs[expected[1]]
    return _("This value does not fit ({detail}).", detail=printable(problem[:200]))
