"""A key press, free of the engine's spelling."""

from dataclasses import dataclass
from typing import Literal

Button = Literal["left", "middle", "right"]

_PLAYING = ("up", "right", "down", "left", "space", "enter")
_EDITING = ("escape", "tab", "backspace", "delete", "home", "end", "page_up", "page_down")
NAMED_KEYS = (*_PLAYING, *_EDITING, *(f"f{number}" for number in range(1, 13)))


@dataclass(frozen=True)
class Key:
    name: str  # such as "z", "left", "enter", "escape", "page_up" or "f1"
    ctrl: bool = False  # or Cmd
    shift: bool = False
    alt: bool = False
    repeat: bool = False  # it is being held down

    @classmethod
    def parse(cls, chord: str) -> "Key":
        """Reads a chord such as `ctrl+shift+z`."""
        *held, name = chord.lower().split("+") if chord != "+" else ["+"]
        return cls(name, "ctrl" in held, "shift" in held, "alt" in held)

    @property
    def chord(self) -> str:
        return "ctrl+" * self.ctrl + "alt+" * self.alt + "shift+" * self.shift + self.name
