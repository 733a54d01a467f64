"""From the mouse and the keyboard to zones and actions."""

import pygame

from recog.drawing.ink import Point
from recog.ui.actions import ALWAYS
from recog.ui.keys import class_keys, key_name
from recog.ui.opening import open_source
from recog.ui.retainer import NOWHERE
from recog.ui.shell import Shell
from recog.ui.zones import Gesture, topmost

DOUBLE_CLICK_SECONDS = 0.5


class Input:
    def __init__(self) -> None:
        self.pointer: Point = NOWHERE  # in units
        self.still_since = 0.0
        self.gesture: Gesture | None = None
        self._button = 0  # the one that holds the gesture
        self._last_click: tuple[object, float] = None, 0.0
        self._key_was_used = False  # then the text that the same key sends is not typed

    def handle(self, shell: Shell, event: pygame.Event, pixels_per_point: float) -> None:
        if hasattr(event, "pos"):
            factor = pixels_per_point / shell.painter.scale
            self.pointer = shell.painter.pointer = event.pos[0] * factor, event.pos[1] * factor
            self.still_since = shell.clock
        match event.type:
            case pygame.MOUSEMOTION if self.gesture:
                self.gesture.move(self.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button in (
                pygame.BUTTON_LEFT,
                pygame.BUTTON_RIGHT,
            ):
                self._press(shell, event.button)
            case pygame.MOUSEBUTTONUP if self.gesture and event.button == self._button:
                self.gesture.move(self.pointer)
                self.release()
            case pygame.MOUSEWHEEL if event.y:
                zone = topmost(shell.painter.zones, self.pointer)
                if zone and zone.wheel and not self.gesture:
                    zone.wheel(1 if event.y > 0 else -1)
            case pygame.KEYDOWN:
                self._key(
                    shell, key_name(event), bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
                )
            case pygame.TEXTINPUT if shell.screens and not self._key_was_used:
                shell.screens[-1].type(event.text)
            case pygame.KEYUP:
                self._key_was_used = False
            case pygame.DROPFILE:
                shell.screens.clear()
                open_source(shell, event.file)
            case pygame.WINDOWFOCUSLOST:
                self.release()
            case pygame.WINDOWLEAVE if not self.gesture:
                self.pointer = NOWHERE
            case pygame.QUIT | pygame.WINDOWCLOSE:
                shell.quitting = True

    def release(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.release()

    def _press(self, shell: Shell, button: int) -> None:
        self.release()
        zone = topmost(shell.painter.zones, self.pointer)
        if zone and zone.drag:
            self.gesture, self._button = zone.drag, button
            zone.drag.press(self.pointer, button == pygame.BUTTON_RIGHT)
        elif zone and button == pygame.BUTTON_LEFT:
            name, at = self._last_click
            again = name == zone.name and shell.clock - at < DOUBLE_CLICK_SECONDS
            self._last_click = None if again else zone.name, shell.clock
            if do := zone.double_click if again and zone.double_click else zone.click:
                do()

    def _key(self, shell: Shell, key: str | None, control: bool) -> None:
        self._key_was_used = True
        name = next((name for name, action in shell.actions.items() if key in action.keys), None)
        if key and (name not in ("train", "step", "faster", "slower", None) or key.isdigit()):
            self.release()  # what the gesture was working on may be about to change
        if not shell.screens:
            labels = {digit: label for label, digit in class_keys(shell.lesson.classes).items()}
            if name:
                shell.act(name)
            elif key in labels:
                shell.add_drawing(labels[key])
            return
        screen = shell.screens[-1]
        if name in ALWAYS:
            shell.act(name)
        elif not (key and screen.press(shell, key)):
            self._key_was_used = control and key is not None
            if name and not screen.typing:  # a hotkey puts the screen away, and then works
                self._key_was_used = True
                shell.close(screen)
                if name != screen.opened_by:
                    shell.act(name)
