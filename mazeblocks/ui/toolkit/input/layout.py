"""What the keys of the player's keyboard are called.

A key's place is what a US keyboard has there. Steering and digits go by place; other letters go by what the
key bears, and by place where the layout has no such letter.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase, digits

PLACES = (*ascii_lowercase, *digits, *"`-=[]\\;',./")
_STEERING = "wasd"


@dataclass(frozen=True)
class KeyboardLayout:
    """What the keys of the player's keyboard are called.

    A key's place is what a US keyboard has there, and its cap is what is printed on it. WASD and the digits
    go by place. Other letters go by cap, or by place if the layout has no such letter.
    """

    # From place to cap, or "" for a dead key. A place that is left out is as in the US.
    caps: Mapping[str, str] = field(default_factory=dict)

    def cap_at(self, place: str) -> str:
        return self.caps.get(place, place)

    def place_of(self, cap: str) -> str | None:
        return next((place for place in PLACES if self.cap_at(place) == cap), None)

    def name_at(self, place: str, *, ctrl: bool = False) -> str:
        """As keymaps spell it. With Ctrl there is no steering, so Ctrl+Z is on the Z wherever that lies."""
        cap = self.cap_at(place)
        if place in digits or (place in _STEERING and not ctrl):
            return place
        if not _is_letter(cap) and _is_letter(place) and self.place_of(place) is None:
            return place
        if not (cap and cap.isascii()):
            return f"place:{place}"
        # Steering has taken this key's letter, so it gets the one that steering has put out of use.
        for _ in _STEERING:
            if cap in _STEERING and not ctrl:
                cap = self.cap_at(cap) or f"place:{cap}"
        return cap

    def label(self, name: str) -> str:
        """What the player sees on the key of that name."""
        place = self._places.get(name) or self._places.get(f"place:{name}")
        cap = self.cap_at(place) if place and name not in digits else ""
        cap = cap or name.removeprefix("place:")
        return cap.upper() if len(cap.upper()) == 1 else cap

    @cached_property
    def _places(self) -> dict[str, str]:
        return {self.name_at(place): place for place in PLACES}


def _is_letter(cap: str) -> bool:
    return len(cap) == 1 and cap in ascii_lowercase
