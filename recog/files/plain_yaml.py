"""YAML as plain lists, fields and text: `no`, `01` and `00100` stay what was typed."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import IO, Any, TextIO

import yaml
from msgspec import Struct

from recog.errors import RecogError
from recog.files.faults import at, line, placed, quoted
from recog.files.limits import MOST_NESTING, MOST_REPEATS
from recog.files.text import Progress, share_read
from recog.words import Text, _

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_Emitter: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)


def load(file: TextIO, progress: Progress) -> Any:
    """Fields and list items left empty are dropped. Tags mean nothing, so nothing can run."""

    def read(size: int) -> str:
        progress(share_read(file))
        return file.read(size)

    try:
        events = yaml.parse(SimpleNamespace(read=read), _Parser)
        builder = _Builder(events)
        documents = [
            builder.value(next(events), 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        unclosed = "end of stream" in str(error.problem) or "simple key" in str(error.context)
        mark = error.context_mark if unclosed else error.problem_mark
        with at(line(mark.line + 1 if mark else 1)):
            raise RecogError(_syntax_cause(str(error.problem))) from error
    except yaml.YAMLError as error:
        raise RecogError(_("This is not readable text. Save it as UTF-8.")) from error
    documents = [document for document in documents if document is not None]
    if len(documents) > 1:
        raise RecogError(_("A line of three dashes cuts the file in two. Remove it."))
    return documents[0] if documents else None


def dump(value: Any, file: IO[bytes]) -> None:
    """A list may be given as an iterator, whose items are then made only as they are written."""
    events = (
        [yaml.StreamStartEvent(encoding="utf-8"), yaml.DocumentStartEvent()],
        _events(value),
        [yaml.DocumentEndEvent(), yaml.StreamEndEvent()],
    )
    stream = (event for part in events for event in part)
    yaml.emit(stream, file, _Emitter, allow_unicode=True, width=1 << 30)


class _Anchored(Struct):
    value: Any
    size: int
    depth: int


class _Builder:
    """PyYAML's own builder overflows the C stack on deep nesting, and knows no limit on aliases."""

    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, _Anchored] = {}
        self.size = self.repeated = self.deepest = 0

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        size, deepest, self.deepest = self.size, self.deepest, depth
        self._check_depth(event)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
            self.size += len(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = (self.value(each, depth + 1) for each in self._inside())
            value = [item for item in items if item is not None]
        else:
            value = self._fields(depth + 1)
        self.size += 10  # what a value weighs beside its characters
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, self.size - size, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return value

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), _ENDS):
            yield event

    def _fields(self, depth: int) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for event in self._inside():
            key = self.value(event, depth)
            if not isinstance(key, str):
                raise _fault(event, _("A field's name must be plain text."))
            if key in fields:
                raise _fault(event, _("The field “{field}” is given twice.", field=quoted(key)))
            fields[key] = self.value(next(self.events), depth)
        merged = fields.pop("<<") if isinstance(fields.get("<<"), dict) else {}
        return {key: value for key, value in (merged | fields).items() if value is not None}

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise _fault(event, _syntax_cause("alias"))
        anchored = self.anchors[event.anchor]
        self.size += anchored.size
        self.repeated += anchored.size
        if self.repeated > MOST_REPEATS:
            raise _fault(event, _("Aliases repeat too much of the file."))
        self.deepest = max(self.deepest, depth + anchored.depth)
        self._check_depth(event)
        return anchored.value

    def _check_depth(self, event: Any) -> None:
        if self.deepest > MOST_NESTING:
            raise _fault(event, _("Lists and fields are nested too deeply."))


def _fault(event: Any, cause: Text) -> RecogError:
    return RecogError(placed(line(event.start_mark.line + 1), cause))


def _syntax_cause(problem: str) -> Text:
    if "tab character" in problem or "cannot start any token" in problem:
        return _("Indent with spaces, not tabs, and put text that starts with a sign in quotes.")
    if "nesting" in problem:
        return _("Lists and fields are nested too deeply.")
    if "mapping values" in problem:
        return _("Check the indent, and put text that holds a colon in quotes.")
    if "end of stream" in problem or "',' or" in problem:
        return _("A quote or a bracket is not closed.")
    if "expected ':'" in problem:
        return _("A field's name needs a colon and a space after it.")
    if "alias" in problem or "alphabetic" in problem:
        return _("Put text that starts with * or & in quotes.")
    return _("This does not line up with the lines above. Check the indents, dashes and quotes.")


def _events(value: Any) -> Iterator[yaml.Event]:
    if isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=False)
        for pair in value.items():
            for part in pair:
                yield from _events(part)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple | Iterator):
        lazy = isinstance(value, Iterator)
        numbers = not lazy and all(isinstance(item, int | float) for item in value)
        yield yaml.SequenceStartEvent(None, None, True, flow_style=numbers)
        for item in value:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        text = str(value).lower() if isinstance(value, bool) else "".join(str(value))
        style = "|" if "\n" in text else None if text else '"'
        yield yaml.ScalarEvent(None, None, (True, True), text, style=style)
