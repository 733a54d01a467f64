"""How a fault comes to name its file, its place and its cause."""

import errno
import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from recog.errors import RecogError
from recog.words import Text, _

LONGEST_QUOTE = 30


@contextmanager
def at(place: Text) -> Iterator[None]:
    """Put a file's name, a field or a line before the message of any fault raised inside."""
    try:
        yield
    except RecogError as error:
        error.message = placed(place, error.message)
        error.args = (error.message,)
        raise


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Like `at`, for work on a file; the system's own errors become RecogError too."""
    with at(printable(path.name or str(path))):
        try:
            yield
        except (gzip.BadGzipFile, zlib.error, EOFError) as error:
            raise RecogError(_("The archive is damaged or cut short.")) from error
        except OSError as error:
            raise RecogError(_cause(error)) from error
        except UnicodeError as error:
            raise RecogError(_("This is not readable text. Save it as UTF-8.")) from error
        except MemoryError as error:
            raise RecogError(_("There is not enough memory for it.")) from error


def placed(place: Text, cause: Text) -> Text:
    return _("{place}: {cause}", place=place, cause=cause)


def line(number: int) -> Text:
    return _("line {number}", number=number)


def printable(text: str) -> str:
    """Without line breaks, control characters or the stand-ins for undecodable bytes."""
    return "".join(each if each.isprintable() else " " for each in text)


def quoted(text: str) -> str:
    """A piece of a user's file, short enough for a one-line message."""
    return printable(text[:LONGEST_QUOTE]) + "…" * (len(text) > LONGEST_QUOTE)


def _cause(error: OSError) -> Text:
    match error.errno:
        case errno.ENOENT:
            return _("There is no such file or folder.")
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return _("The disk is full.")
        case errno.EACCES | errno.EPERM | errno.EBUSY:
            return _("There is no permission, or another program holds the file open.")
        case errno.EROFS:
            return _("The disk is read-only.")
        case errno.EISDIR:
            return _("This is a folder, not a file.")
        case errno.ENOTDIR | errno.EEXIST:
            return _("A file stands where a folder is needed.")
        case errno.ENAMETOOLONG | errno.EINVAL:
            return _("This name cannot be used for a file.")
    return _("The system reports: {cause}", cause=printable(error.strerror or str(error)))
