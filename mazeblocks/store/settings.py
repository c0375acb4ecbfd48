"""The player's choices. A new field needs only a default, and releases that lack it keep its value."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationError

from mazeblocks.core.grid import MAX_SIDE
from mazeblocks.store.languages import require_language
from mazeblocks.store.save_folder import Stored

FULL_VOLUME = 10
INTERFACE_SIZES = range(80, 201, 10)  # per cent

_Size = Annotated[list[Annotated[int, Field(ge=1, le=32767)]], Field(min_length=2, max_length=2)]
_Position = Annotated[list[Annotated[int, Field(ge=-32768, le=32767)]], Field(min_length=2, max_length=2)]


class Settings(Stored):
    language: Annotated[str, AfterValidator(require_language)] | None = None  # None follows the system
    sound: bool = True  # False mutes the music and the effects alike
    music_volume: int = Field(default=7, ge=0, le=FULL_VOLUME)
    effects_volume: int = Field(default=7, ge=0, le=FULL_VOLUME)
    reduced_motion: bool = False
    relaxed: bool = False  # timed puzzles run without their clock
    open_everything: bool | None = None  # no level is locked; None until the game's first start decides
    played_before_the_road: bool | None = None  # in a release without it; decided likewise
    quality: Literal["high", "low"] = "high"
    interface_size: int = Field(
        default=100, ge=INTERFACE_SIZES[0], le=INTERFACE_SIZES[-1], multiple_of=INTERFACE_SIZES.step
    )
    high_contrast: bool = False
    hint_price_told: bool = False  # the player has been warned once that a hint costs a star
    own_keys: dict[str, str] = Field(default_factory=dict)  # by action, where the player has changed its key
    own_buttons: dict[str, str] = Field(default_factory=dict)  # the same for a gamepad
    full_screen: bool = False
    maximised: bool = False
    window_size: _Size | None = None
    window_position: _Position | None = None
    editor_full_screen: bool = False
    editor_maximised: bool = False
    editor_window_size: _Size | None = None
    editor_window_position: _Position | None = None
    endless_adapts: bool = True
    endless_size: int = Field(default=4, ge=2, le=MAX_SIDE)
    endless_par: int = Field(default=4, ge=1)

    @classmethod
    def from_stored(cls, stored: Mapping[str, object]) -> Self:
        """A value that this release cannot use may be a later one's, so it alone gives way to a default."""
        try:
            return cls.model_validate(stored)
        except ValidationError as faults:
            return cls.model_validate(_without(stored, {fault["loc"] for fault in faults.errors()}))


def _without(table: Mapping[str, object], places: set[tuple[int | str, ...]]) -> dict[str, object]:
    """A fault in one entry of an inner table, such as one key binding, costs only that entry."""
    kept: dict[str, object] = {}
    for name, value in table.items():
        within = {place[1:] for place in places if place[0] == name}
        if not within:
            kept[name] = value
        elif isinstance(value, dict) and all(place and place[0] in value for place in within):
            kept[name] = {key: item for key, item in value.items() if key not in {one[0] for one in within}}
    return kept
