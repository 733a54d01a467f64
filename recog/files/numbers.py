"""Numbers written as text, read and written many at a time."""

import msgspec
import numpy as np

from recog.errors import RecogError
from recog.files.faults import quoted
from recog.files.limits import MOST_INPUT_SIZE
from recog.learning.arrays import Floats
from recog.words import _, with_point

_JSON = msgspec.json.Decoder(list[float])
_GAPS_TO_COMMAS = bytes.maketrans(bytes(range(33)), b"," * 33)


def parse_numbers(text: str, dtype: type[np.floating] = np.float32) -> Floats:
    """Finite numbers with spaces or line ends between them, and decimal points or commas."""
    if not text or text.isspace():
        return np.empty(0, dtype)
    values = _parsed(text, dtype)
    if values is None:
        word = next((word for word in text.split() if _parsed(word, dtype) is None), text)
        raise RecogError(_("“{value}” is not a usable number.", value=quoted(word)))
    return values


def usable(values: Floats) -> bool:
    """Whether a network can take the values: no nan, no infinity and nothing enormous."""
    return not values.size or bool(np.abs(values).max() <= MOST_INPUT_SIZE)


def is_number(text: str) -> bool:
    try:
        float(with_point(text))
    except ValueError:
        return False
    return True


def number_lines(rows: Floats) -> list[str]:
    """Each row as text that reads back as the very same float32 numbers."""
    if np.abs(rows).max(initial=0) < 2**24 and ((whole := rows.astype(np.int32)) == rows).all():
        listed = msgspec.json.encode(whole.tolist()).decode()  # pixels: several times faster
        return listed[2:-2].replace(",", " ").split("] [")[: len(rows)]
    distinct, places = np.unique(rows.astype(np.float32), return_inverse=True)
    words = np.array([str(value).removesuffix(".0") for value in distinct], object)
    return [" ".join(row) for row in words[places.reshape(rows.shape)].tolist()]


def _parsed(text: str, dtype: type[np.floating]) -> Floats | None:
    text = with_point(text)
    try:
        values = _usual_spellings(text)
    except (ValueError, msgspec.DecodeError):  # such as ".5", "+1" or "007"
        try:
            values = np.loadtxt([" ".join(text.split())], comments=None, ndmin=1)
        except ValueError:
            return None
    return values.astype(dtype) if usable(values) else None


def _usual_spellings(text: str) -> Floats:
    """Several times faster than numpy's readers: lone digits by arithmetic, the rest as JSON."""
    characters = np.frombuffer(f" {text} ".encode("ascii"), np.uint8)
    gaps = characters <= ord(" ")
    starts = np.flatnonzero(gaps[:-1] > gaps[1:]) + 1
    values = (characters.take(starts) - np.uint8(ord("0"))).astype(float)
    longer = np.flatnonzero(~gaps[1:].take(starts))
    values[longer] = 0
    if values.max(initial=0) > 9:
        raise ValueError("a lone character is no digit")
    # Keep the longer numbers, each with the gap after it turned into a comma.
    pairs = ~(gaps[:-1] | gaps[1:])
    kept = np.append(pairs, False)
    kept[1:] |= pairs
    kept[2:] |= pairs[:-1]
    listed = characters.compress(kept).tobytes().translate(_GAPS_TO_COMMAS)
    numbers = _JSON.decode(b"[" + listed[:-1] + b"]")
    values[longer] = np.fromiter(numbers, float, len(numbers))
    return values
