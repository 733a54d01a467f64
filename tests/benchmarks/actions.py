"""Every other action, at a usual size and at ten times that, in the window and as a command."""

import math
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL import Image

from recog.files.level_file import level_bytes
from recog.files.sources import read_source
from recog.game import saving, teaching, tuning
from recog.ui.opening import open_source
from tests.benchmarks.memory import resident
from tests.benchmarks.sets import digit_like, write_idx
from tests.benchmarks.stage import stage
from tests.benchmarks.timing import best_time, heading, ms, row


def write_drawings(folder, repeats):
    level, path = read_source("digits"), folder / f"digits-{repeats}.yaml"
    samples = replace(level.samples, samples=level.samples.samples * repeats)
    path.write_bytes(level_bytes(replace(level, samples=samples)))
    return path


def write_pictures(folder, count):
    for number, (image, label) in enumerate(zip(*digit_like(count), strict=True)):
        (folder / str(label)).mkdir(parents=True, exist_ok=True)
        Image.fromarray(image.reshape(28, 28)).resize((256, 256)).save(
            folder / str(label) / f"{number}.png"
        )
    return folder


def window_actions(shown, path):
    lesson, shell = shown.lesson, shown.shell

    def save(export):
        return lambda: saving.save_as(shown.desk, export, shown.folder / f"x{export.ending}", "en")

    def add():
        teaching.add_drawing(lesson, 1)
        lesson.when_prepared(lesson.run.trainer.pause)

    def stroke():
        lesson.pen_down((0.3, 0.3))
        lesson.pen_move((0.6, 0.7))
        lesson.pen_up()

    return {
        "Open": partial(open_source, shell, path),
        "One epoch": partial(shell.act, "step"),
        "Draw": stroke,
        "Add a drawing": add,
        "Undo it": partial(shell.act, "undo"),
        "Change a setting": lambda: tuning.change_settings(
            lesson, replace(lesson.run.settings, momentum=0.5)
        ),
        "Rewind": partial(tuning.rewind, lesson, 0),
        "Reset": partial(shell.act, "reset"),
        **{
            f"Show {view}": partial(shell.show, view)
            for view in ("samples", "variation", "why", "step", "network")
        },
        "Delete a sample": partial(teaching.delete, lesson, 5),
        "Add a class": partial(teaching.add_class, lesson),
        "Remove a class": partial(teaching.remove_class, lesson, 0),
        "Save the network": partial(shell.act, "save"),
        "Save pictures": partial(shell.act, "pictures"),
        "Save as level": save(saving.LEVEL),
        "Save the training set": save(saving.TRAINING_SET),
        "Open the saved level": partial(open_source, shell, shown.folder / "x.yaml"),
        "Level map": partial(shell.act, "levels"),
    }


def in_window():
    with stage() as shown:
        sets = {f"digits ×{n}": write_drawings(shown.folder, n) for n in (1, 10)}
        sets |= {f"{count:,} rows": write_idx(shown.folder, count) for count in (6000, 60_000)}
        results = {}
        for path in sets.values():
            shown.shell.screens.clear()
            for name, action in window_actions(shown, path).items():
                began = time.perf_counter()
                action()
                shown.shell.edits += 1
                spent = time.perf_counter() - began
                first, *rest = (whole for _drawing, whole in shown.finish_jobs())
                results.setdefault(name, []).append(
                    f"{ms(time.perf_counter() - began)} / {ms(max([spent + first, *rest]))}"
                )
        heading("In the window: time until done / longest frame", "Action", *sets)
        for name, cells in results.items():
            row(name, *cells)


def million_epochs():
    with stage() as shown:
        shown.open("textbook")
        shown.train_without_end(math.inf)
        before = resident()
        shown.lesson.run.trainer.work(epochs=1_000_000)
        heading(
            "After a million epochs", "Graph", "Frames a second", "Longest frame", "Memory gained"
        )
        for mode in ("scrolling", "whole run"):
            frames, rate = shown.frames(300)
            row(
                mode,
                f"{rate:.1f}",
                ms(max(whole for _drawing, whole in frames)),
                f"{(resident() - before) / 1e6:.0f} MB",
            )
            next(zone for zone in shown.shell.painter.zones if "Show the" in str(zone.name)).click()


def commands():
    def recog(*arguments):
        command = [sys.executable, "-m", "recog", *map(str, arguments)]
        return ms(best_time(partial(subprocess.run, command, check=True, capture_output=True), 2))

    with tempfile.TemporaryDirectory() as name:
        folder, network = Path(name), Path(name) / "x.net"
        rows = [write_idx(folder, count) for count in (6000, 60_000)]
        pictures = [write_pictures(folder / str(count), count) for count in (100, 1000)]
        heading("Commands, with Python's start", "Command", "Usual", "Ten times that")
        row(
            "train, the digits level",
            *(recog("train", write_drawings(folder, n), "-o", network) for n in (1, 10)),
        )
        row("train, 100 pictures", *(recog("train", each, "-o", network) for each in pictures))
        row("predict, 100 pictures", *(recog("predict", network, each) for each in pictures))
        row(
            "train, 6,000 rows, 10 epochs",
            *(
                recog("train", each, "-o", network, "--epochs", 10, "--target-error", 0)
                for each in rows
            ),
        )
        row("test, 6,000 rows", *(recog("test", network, each) for each in rows))
        row("levels", recog("levels"), "—")
        row("check", recog("check"), "—")


def run():
    in_window()
    million_epochs()
    commands()
