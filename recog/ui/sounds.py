"""A few short tunes, made on the spot. The mixer starts only once sound is wanted."""

import sys
from contextlib import suppress
from threading import Thread

import numpy as np
import pygame

RATE, NOTE_SECONDS, LOUDNESS = 22050, 0.11, 6000
TRIAL = """
import time, pygame
began = time.monotonic()
pygame.mixer.init()
raise SystemExit(time.monotonic() - began > 0.5)
"""
TUNES = {
    "hit": (784, 1047),
    "miss": (220, 165),
    "goal": (659, 880),
    "win": (523, 659, 784, 1047, 1047),
}


class Sounds:
    def __init__(self) -> None:
        self._on = False
        self._starter: Thread | None = None
        self._ready: dict[str, pygame.mixer.Sound] = {}

    def switch(self, on: bool) -> None:
        self._on = on
        if on and self._starter is None:  # with no sound device, starting can take ten seconds
            self._starter = Thread(target=self._start, daemon=True)
            self._starter.start()

    def play(self, tune: str) -> None:
        if self._on and tune in self._ready:
            self._ready[tune].play()

    def _start(self) -> None:
        import subprocess

        # pygame stops all threads while the mixer starts, so another process tries it first.
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(
                [sys.executable, "-c", TRIAL], check=True, timeout=30, capture_output=True
            )
            self._make_tunes()

    def _make_tunes(self) -> None:
        times = np.arange(int(RATE * NOTE_SECONDS)) / RATE
        fade = np.minimum(1, times * 200) * (1 - times / NOTE_SECONDS)
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
            for name, notes in TUNES.items():
                wave = np.sin(2 * np.pi * np.outer(notes, times)) * fade * LOUDNESS
                self._ready[name] = pygame.mixer.Sound(buffer=wave.astype(np.int16).tobytes())
