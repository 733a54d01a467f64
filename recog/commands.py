"""What each command without a window calls and prints."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from recog import api
from recog.errors import RecogError
from recog.files.faults import about, printable
from recog.files.locating import locate, shipped_headings
from recog.files.sources import read_source
from recog.files.writing import check_writable, write
from recog.words import _

PATIENCE = 0.5  # seconds of work before a progress bar appears


def train(options: Namespace) -> None:
    _check_outputs(locate(options.source), options.output, options.graph)
    with _progress() as watcher:
        run = api.train(
            options.source,
            hidden=options.hidden,
            optimizer=options.optimizer,
            epochs=options.epochs,
            target_error=options.target_error,
            seed=options.seed,
            size=options.size,
            watcher=watcher,
        )
    run.network.save(options.output)
    if options.graph:
        from recog.files.report import graph_png

        write(options.graph, graph_png(run.history, run.network.model.settings.target_error, "en"))
    _tell(run.notes)
    if options.json:
        fields = ("epochs", "error", "accuracy", "unseen_accuracy", "seconds", "diagnosis")
        print(json.dumps({field: getattr(run, field) for field in fields}))
        return
    unseen = "" if run.unseen_accuracy is None else f" ({run.unseen_accuracy:.1%} on unseen ones)"
    _print_table(
        [
            ("Epochs", f"{run.epochs} in {run.seconds:.2f} s"),
            ("Error", f"{run.error:.4g}"),
            ("Accuracy", f"{run.accuracy:.1%} of the samples{unseen}"),
            ("Diagnosis", run.diagnosis),
            ("Saved", options.output),
        ]
    )


def test(options: Namespace) -> None:
    network = api.load_network(options.network, options.size)
    with _progress() as watcher:
        score = network.test(options.source, watcher)
    _tell(score.notes)
    if options.json:
        print(json.dumps(asdict(score)))
        return
    error, accuracy = f"{score.error:.4g}", f"{score.accuracy:.1%}"
    _print_table([("Samples", score.samples), ("Error", error), ("Accuracy", accuracy)])
    print("\nEach row is a right class, and each column what the network took it for.")
    names = [*score.classes, "(none)"][: len(score.confusion)]
    rows = [(name, *counts) for name, counts in zip(names, score.confusion, strict=True)]
    _print_table([("", *names), *rows], numbers=True)


def predict(options: Namespace) -> None:
    network = api.load_network(options.network, options.size)
    with _progress() as watcher:
        predictions = network.predict(*options.pictures, watcher=watcher)
    if options.json:
        print(json.dumps([asdict(prediction) for prediction in predictions]))
        return
    _print_table(
        [
            (each.file, "(blank)", "", "")
            if each.label is None
            else (each.file, each.label, f"{each.outputs[each.label]:.2f}", _doubt(each.sure))
            for each in predictions
        ]
    )


def levels(options: Namespace) -> None:
    rows = [(heading.name, heading.title, heading.about) for heading in shipped_headings()]
    if options.json:
        print(json.dumps([dict(zip(("name", "title", "about"), row, strict=True)) for row in rows]))
    else:
        _print_table([row[:2] for row in rows])


def check(options: Namespace) -> None:
    from threadpoolctl import threadpool_limits

    from recog.game.check import check as problems_of

    sources, faults = options.levels or [heading.name for heading in shipped_headings()], []
    for source in sources:
        try:
            with threadpool_limits(1):
                problems = problems_of(read_source(source), range(1, max(1, options.seeds) + 1))
            found = [f"{source}: {problem}" for problem in problems]
        except RecogError as error:
            found = [str(error.message)]
        for line in found or [f"{source}: ok"]:
            print(printable(line), flush=True)
        faults += found[:1]
    if faults:
        raise RecogError(faults[0])


def _check_outputs(source: Path, *outputs: Path | None) -> None:
    """Before a long training, not after it."""
    taken = [source.resolve()]
    for path in filter(None, outputs):
        with about(path):
            if path.resolve() in taken:
                raise RecogError(_("This would overwrite another file of the same command."))
            check_writable(path)
            taken.append(path.resolve())


def _doubt(sure: bool) -> str:
    return "" if sure else "not sure"


def _tell(notes: Sequence[str]) -> None:
    for note in notes:
        print(f"recog: {note}", file=sys.stderr)


def _print_table(rows: Sequence[Sequence[object]], numbers: bool = False) -> None:
    texts = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for first, *others in texts:
        justify = str.rjust if numbers else str.ljust
        cells = map(justify, others, widths[1:])
        print("  ".join([first.ljust(widths[0]), *cells]).rstrip())


@contextmanager
def _progress() -> Iterator[api.Watcher]:
    """One bar on a terminal, which starts again for each stage and leaves nothing behind."""
    started = time.perf_counter()
    bar: Any = None

    def watcher(stage: str, share: float) -> None:
        nonlocal bar
        if bar is None:
            if time.perf_counter() - started < PATIENCE or not sys.stderr.isatty():
                return
            from tqdm import tqdm

            bar = tqdm(total=1, leave=False, miniters=0, bar_format="{l_bar}{bar}| {remaining}")
        if bar.desc != stage:
            bar.desc = stage
            bar.reset()
        bar.update(min(share, 1) - bar.n)

    try:
        yield watcher
    finally:
        if bar is not None:
            bar.close()
