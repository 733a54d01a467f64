"""The command line: arguments in, one call down, text out."""

import argparse
import errno
import gc
import io
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from recog.errors import RecogError
from recog.words import LANGUAGES, with_point

SOURCE_HELP = (
    "a shipped level's name, a level file, or a training set: FANN text, CSV, IDX, "
    "Quick, Draw! ndjson, or a folder of pictures with a subfolder for each class"
)
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EPIPE)
COMMANDS = {
    "train": "train a network without a window and save it",
    "test": "score a network on a level or a training set",
    "predict": "name the class of each picture",
    "levels": "list the levels that come with recog",
    "check": "check levels, and play each one's solution",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_console()
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = words.pop(0) if words and words[0] in COMMANDS else None
    options = (_command_parser(command) if command else _window_parser()).parse_args(words)
    if command is None and options.source in COMMANDS and not os.path.isfile(options.source):
        _window_parser().error(f"put the command first, as in “recog {options.source}”")
    warnings.filterwarnings("ignore", module="PIL")  # a fault in a picture gets recog's own line
    try:
        if command is None:
            return _open_window(options)
        from recog import commands

        getattr(commands, command)(options)
        sys.stdout.flush()
    except RecogError as error:
        print(f"recog: {error.message}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno not in CLOSED_PIPE:
            raise
        # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _open_window(options: argparse.Namespace) -> int:
    gc.disable()  # starting makes no garbage, and the window's loop turns collection on again
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from recog.ui.window import run

    return run(
        options.source,
        windowed=options.windowed,
        display=options.display,
        language=options.lang,
        folder=options.folder,
    )


def _prepare_console() -> None:
    """A Russian class name must not end the program, wherever the output goes."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file its legacy code page; its console takes any text.
            legacy = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if legacy else None, errors="backslashreplace")


def _window_parser() -> argparse.ArgumentParser:
    listed = "\n".join(f"  recog {name:9}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="recog",
        description="Shows how a neural network learns. With no command, it opens the window.",
        epilog=f"commands, each with its own --help:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("source", nargs="?", metavar="SOURCE", help=f"a .net file, {SOURCE_HELP}")
    add("--windowed", action="store_true", help="open in a window, not on the full screen")
    add("--display", type=_whole, default=0, metavar="N", help="which screen, counted from 0")
    add("--lang", choices=LANGUAGES, help="the language (default: as last time, or the system's)")
    add("--folder", type=Path, metavar="DIR", help="keep all that recog writes in this folder")
    add("--version", action=_Version, nargs=0, help="print the version")
    return parser


def _command_parser(command: str) -> argparse.ArgumentParser:
    parser = _Parser(prog=f"recog {command}", description=COMMANDS[command].capitalize() + ".")
    add = parser.add_argument
    if command in ("test", "predict"):
        add("network", type=Path, metavar="FILE.net", help="a network of recog or of FANN 2")
    if command in ("train", "test"):
        add("source", metavar="SOURCE", help=SOURCE_HELP)
    if command == "predict":
        add("pictures", nargs="+", metavar="PICTURE_OR_FOLDER", help="PNG, JPEG or BMP")
    if command == "train":
        parser.epilog = (
            "What is not given comes from the source. Example: recog train arrows -o a.net"
        )
        add("-o", "--output", required=True, type=Path, metavar="FILE.net", help="where to save it")
        add("--hidden", type=_layers, metavar="16,8", help="neurons by hidden layer; 0 for none")
        add("--optimizer", type=str.lower, choices=("backprop", "qprop", "rprop", "adam"))
        add("--epochs", type=_whole, metavar="N", help="stop after this many epochs")
        add("--target-error", type=_error, metavar="E", help="stop sooner, at this error")
        add("--seed", type=_whole, metavar="N", help="the same seed gives the same network")
        add("--graph", type=Path, metavar="FILE.png", help="also save the error graph")
    if command == "check":
        add("levels", nargs="*", metavar="LEVEL", help="a name or a file (default: all shipped)")
        add(
            "--seeds", type=_whole, default=3, metavar="N", help="random starts to try (default: 3)"
        )
        return parser
    if command != "levels":
        add("--size", type=_size, metavar="WxH", help="the image's width and height in cells")
    add("--json", action="store_true", help="print the result as JSON")
    return parser


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_rest: Any, **_named: Any) -> None:
        from importlib.metadata import version

        print(f"recog {version('recog')}")
        parser.exit()


def _argument(parse: Callable[[str], Any], needed: str) -> Callable[[str], Any]:
    def checked(text: str) -> Any:
        try:
            return parse(text)
        except (ValueError, RecogError):
            raise argparse.ArgumentTypeError(f"{text!r} is not {needed}") from None

    return checked


def _within(value: float, most: float) -> Any:
    if not 0 <= value <= most:
        raise ValueError(value)
    return value


def _parse_size(text: str) -> tuple[int, int]:
    from recog.files.schema import parse_size

    return parse_size(text)


def _parse_layers(text: str) -> tuple[int, ...]:
    return () if text.strip() == "0" else tuple(int(part) for part in text.split(","))


_whole = _argument(lambda text: _within(int(text), 2**63 - 1), "a whole number from 0 up")
_error = _argument(lambda text: _within(float(with_point(text)), 1), "a number from 0 to 1")
_layers = _argument(_parse_layers, "a list of layer sizes such as 16,8")
_size = _argument(_parse_size, "a size such as 5x7")
