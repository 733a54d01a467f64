"""Frame times in the real window, while training and drawing."""

import math
import time

import numpy as np

from recog.files.locating import shipped_levels
from recog.game import tuning
from recog.game.arcade import Arcade
from recog.game.desk import ALL_VIEWS
from recog.learning.trainer import Trainer
from tests.benchmarks.sets import write_idx
from tests.benchmarks.stage import stage
from tests.benchmarks.timing import heading, ms, row

FRAMES = 300
COLUMNS = ("Drawing, median", "Whole frame, 99%", "Longest", "Frames a second")


def report(name, frames, rate, *more):
    drawing, whole = np.array(frames).T
    row(
        name,
        ms(np.median(drawing)),
        ms(np.percentile(whole, 99)),
        ms(whole.max()),
        f"{rate:.1f}",
        *more,
    )


def top_speed(shown, name):
    shown.train_without_end(math.inf)
    trainer = shown.lesson.run.trainer
    shown.frames(20)
    frames, rate = shown.frames(FRAMES)
    alone = Trainer(trainer.examples, trainer.state.copy(), trainer.history.copy())
    first, began = trainer.state.epoch, time.perf_counter()
    shown.frames(FRAMES // 2, drawing=False)
    seconds, epochs = time.perf_counter() - began, trainer.state.epoch - first
    trainer.pause()
    began = time.perf_counter()
    alone.run(epochs)
    report(name, frames, rate, f"{(time.perf_counter() - began) / seconds:.0%}")


def run():
    with stage() as shown:
        heading(
            "1920×1080, training at top speed and drawing",
            "Level",
            *COLUMNS,
            "Training, pen at rest, over no window",
        )
        for path in shipped_levels():
            shown.open(path.stem)
            if len(shown.lesson.samples) and shown.desk.offers("train"):
                top_speed(shown, path.stem)
        shown.open(write_idx(shown.folder, 60_000))
        top_speed(shown, "60,000 of 28×28")
        heading("1920×1080, digits, training at its own speed and drawing", "Screen", *COLUMNS)
        shown.open("digits")
        for view in ALL_VIEWS:
            shown.train_without_end(None)
            shown.shell.show(view)
            shown.desk.arcade = Arcade(shown.lesson) if view == "arcade" else None
            if view == "race":
                tuning.start_race(shown.lesson)
            report(view, *shown.frames(FRAMES // 2))
        for name in ("workbench", "levels", "help", "menu", "open"):
            shown.shell.act(name)
            shown.finish_jobs()
            report(name, *shown.frames(FRAMES // 2, drawing=not shown.shell.screens))
            shown.press("esc")
            shown.frame()
    with stage(3840, 2160) as shown:
        heading(
            "3840×2160, training at top speed and drawing",
            "Level",
            *COLUMNS,
            "Training, pen at rest, over no window",
        )
        for level in ("arrows", "digits"):
            shown.open(level)
            top_speed(shown, level)
