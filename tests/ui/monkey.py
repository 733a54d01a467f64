"""Seeded random clicks, drags, keys, drops and resizes. A long run: python -m tests.ui.monkey"""

import argparse
import gc
import os
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pygame

from recog.drawing import prepare
from recog.files import folders
from recog.shipped import shipped
from recog.ui.actions import ACTIONS
from tests.benchmarks.memory import allocated, resident
from tests.ui.driver import Driver, key_event

KEYS = [key for action in ACTIONS.values() for key in action.keys if key != "ctrl+q"]
KEYS += [*"1234567890", "enter", "enter", "backspace", "up", "down", "home", "delete", "esc", "t"]
TEXTS = ["5", "0", "12", "0,5", "-1", "1e6", "Ёж", "=A1", "x" * 300, " ", "CON", "nan", "🙂"]
MOST_JOBS = 20  # unlike a person, the monkey can give out work faster than the worker does it
MOST_FILES = 300  # it also opens its own folder as a set of pictures, which must not grow for ever
SIZES = [(1024, 768), (800, 600), (1280, 720), (1366, 768), (700, 1000), (1920, 500)]


def droppings(folder):
    """Files of every kind, sound and unsound."""
    examples = shutil.copytree(shipped("levels"), folder / "examples")
    (examples / "xor.txt").write_text("4 2 1\n-1 -1\n-1\n-1 1\n1\n1 -1\n1\n1 1\n-1\n")
    (examples / "table.csv").write_text("a,b,c,label\n1,200,3,x\n4,500,6,y\n2,100,1,z\n")
    (examples / "names.txt").write_text("a\nb\nc\nd\n")
    (examples / "broken.yaml").write_text("title: [")
    pygame.image.save(pygame.Surface((9, 5)), examples / "black.png")
    return [*sorted(examples.iterdir()), examples, examples / "missing"]


class Monkey:
    def __init__(self, folder, seed, threaded=False):
        self.rng, self.seen = random.Random(seed), Counter()
        random.seed(seed)
        self.driver = Driver(folder / "recog", size=SIZES[0], threaded=threaded)
        self.folder, self.files = folder, droppings(folder)

    def act(self):
        """One gesture; returns how many events it took."""
        app, shell = self.driver.app, self.driver.shell
        events = self._events()
        while len(shell.desk.worker.jobs) > MOST_JOBS:
            time.sleep(0.002)
            app.advance(0, 0)
        app.handle(events)
        if self.rng.random() < 0.002:
            app.draw(pygame.Surface(self.rng.choice(SIZES)))
        app.advance(self.rng.choice([0.016, 0.016, 0.15]), 0.0002)
        if self.rng.random() < 0.1:  # a click draws the screen anyway, to see what it hits
            app.draw()
        for screen in shell.screens:  # the monkey stays inside its own folder
            if not getattr(screen, "folder", self.folder).is_relative_to(self.folder):
                screen.go(shell, self.folder)
        self.seen[type(shell.screens[-1]).__name__ if shell.screens else shell.view] += 1
        return len(events)

    def tidy(self):
        """Delete its oldest files, even from under a job that is reading them."""
        files = []
        for folder, _folders, names in os.walk(self.driver.desk.folder):
            for path in (Path(folder, name) for name in names if not name.endswith(".part")):
                with suppress(OSError):  # the worker has moved it
                    files.append((path.stat().st_mtime, path))
        for _time, path in sorted(files)[:-MOST_FILES]:
            path.unlink(missing_ok=True)

    def _events(self):
        rng, chance = self.rng, self.rng.random()
        if chance < 0.003:
            files = self.files + sorted(self.driver.desk.folder.glob("*.net"))[:3]
            return [pygame.Event(pygame.DROPFILE, file=str(rng.choice(files)))]
        if chance < 0.2:
            key = rng.choice(KEYS)
            rare = key in ("p", "s", "l", "o", "ctrl+o", "ctrl+s") and rng.random() < 0.8
            return [key_event("n" if rare else key), pygame.Event(pygame.KEYUP)]
        if chance < 0.23:
            return [pygame.Event(pygame.TEXTINPUT, text=rng.choice(TEXTS))]
        if chance < 0.25:
            return [pygame.Event(pygame.MOUSEWHEEL, y=rng.choice([-1, 1]))]
        button, start = rng.choice([1, 1, 1, 1, 3]), self._place()
        path = [self._place() for _ in range(rng.choice([0, 0, 1, 4]))]
        events = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button)]
        events += [pygame.Event(pygame.MOUSEMOTION, pos=place) for place in path]
        if rng.random() < 0.97:
            events.append(pygame.Event(pygame.MOUSEBUTTONUP, pos=[start, *path][-1], button=button))
        return events

    def _place(self):
        painter, rng = self.driver.painter, self.rng
        zones = [zone for zone in painter.zones if zone.click or zone.drag]
        box = (
            rng.choice(zones).box
            if zones and rng.random() < 0.8
            else painter.bounds.inflate(40, 40)
        )
        x, y = rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)
        return round(x * painter.scale), round(y * painter.scale)


def fenced(own):
    """In place of the dialog's places: none outside the monkey's folder."""
    return [("own", own), ("examples", own.parent / "examples")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gestures", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threaded", action="store_true", help="as in the window; not repeatable")
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    folders.places = fenced
    prepare.MOST_VARIED_ROWS = 400  # with all copies and scribbles, preparing takes half the time
    scribbles = prepare._scribbles
    prepare._scribbles = lambda samples, chosen, eye, recipe, *rest: scribbles(
        samples, chosen, eye, replace(recipe, scribble_count=50), *rest
    )
    with tempfile.TemporaryDirectory() as folder:
        monkey, began = Monkey(Path(folder), options.seed, options.threaded), time.monotonic()
        events = 0
        for count in range(1, options.gestures + 1):
            events += monkey.act()
            if count % 1000 == 0:
                monkey.tidy()
            if count % (options.gestures // 20) == 0:
                gc.collect()
                print(
                    f"{count} gestures, {events} events, {time.monotonic() - began:.0f} s, "
                    f"{resident() / 1e6:.0f} MB resident, {allocated() / 1e6:.0f} MB in use, "
                    f"{sys.getallocatedblocks()} Python blocks",
                    flush=True,
                )
        monkey.driver.app.close()
        print(dict(monkey.seen))


if __name__ == "__main__":
    main()
