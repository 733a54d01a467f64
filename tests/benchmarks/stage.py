"""The real window and loop under Xvfb, with a hand that keeps drawing."""

import math
import os
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pygame

from recog.files.sources import read_source
from recog.game import tuning
from recog.game.desk import Desk
from recog.game.worker import Worker
from recog.ui.app import App
from recog.ui.opening import open_source
from recog.ui.window import Loop, open_window
from tests.ui.driver import key_event
from tests.ui.real_window import virtual_screen


@contextmanager
def stage(width=1920, height=1080):
    with virtual_screen(width, height) as environment, tempfile.TemporaryDirectory() as folder:
        os.environ.update(environment)
        made = Stage(Path(folder))
        try:
            yield made
        finally:
            made.app.close()
            pygame.quit()


class Stage:
    def __init__(self, folder):
        window = open_window(windowed=False, display=0)
        self.folder, self.desk = folder, Desk(read_source("arrows"), "arrows", folder, Worker())
        self.app = App(self.desk, window.get_surface(), "en", forgiving=False)
        self.shell, self.lesson, self.loop = (
            self.app.shell,
            self.desk.lesson,
            Loop(self.app, window),
        )
        self.strokes = 0
        self.lesson.wake()
        self.finish_jobs()

    def frame(self):
        self.app.stale = True
        self.loop.frame()
        return self.loop.drawing_seconds, self.loop.frame_seconds

    def finish_jobs(self):
        """Returns the frames' times."""
        frames = [self.frame()]
        while self.desk.worker.jobs or (
            self.lesson.run.trainer.busy and not self.lesson.run.trainer.remaining
        ):
            frames.append(self.frame())
        return frames

    def open(self, source):
        open_source(self.shell, source)
        self.finish_jobs()
        self.shell.screens.clear()
        self.desk.notices.shown.clear()

    def press(self, key):
        pygame.event.post(key_event(key))

    def train_without_end(self, speed):
        run = self.lesson.run
        tuning.change_settings(self.lesson, replace(run.settings, target_error=0, steps=10**7))
        run.speed = speed or run.speed
        tuning.train(self.lesson)

    def scribble(self):
        """One frame's worth of drawing: a stroke of a second, then the pad is cleared."""
        pads = [zone.box for zone in self.shell.painter.zones if zone.name == "pad"]
        self.strokes += 1
        step, scale = self.strokes % 64, self.shell.painter.scale
        if not pads:
            return
        angle, pad = step / 9, pads[0]
        pos = (
            (pad.centerx + math.cos(angle) * step * 3) * scale,
            (pad.centery + math.sin(angle) * step * 3) * scale,
        )
        kind = {0: pygame.MOUSEBUTTONDOWN, 60: pygame.MOUSEBUTTONUP}.get(step, pygame.MOUSEMOTION)
        pygame.event.post(pygame.Event(kind, pos=pos, button=1))
        if step == 63:
            self.press("c")

    def frames(self, count, drawing=True):
        """Returns the frames' times, and frames a second."""
        began, frames = time.perf_counter(), []
        for _ in range(count):
            if drawing:
                self.scribble()
            frames.append(self.frame())
        return frames, count / (time.perf_counter() - began)
