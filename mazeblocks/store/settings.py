"""The player's choices. A new field needs only a default, and releases that lack it keep its value."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mazeblocks.core.grid import MAX_SIDE

FULL_VOLUME = 10


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    sound: bool = True  # False mutes the music and the effects alike
    music_volume: int = Field(default=7, ge=0, le=FULL_VOLUME)
    effects_volume: int = Field(default=7, ge=0, le=FULL_VOLUME)
    reduced_motion: bool = False
    relaxed: bool = False  # timed puzzles run without their clock
    quality: Literal["high", "low"] = "high"
    window_size: list[Annotated[int, Field(ge=1, le=32767)]] | None = Field(
        default=None, min_length=2, max_length=2
    )
    endless_adapts: bool = True
    endless_size: int = Field(default=4, ge=2, le=MAX_SIDE)
    endless_par: int = Field(default=4, ge=1)

    @classmethod
    def from_stored(cls, stored: Mapping[str, object]) -> Self:
        """A value that this release cannot use may be a later one's, so it alone gives way to a default."""
        try:
            return cls.model_validate(stored)
        except ValidationError as faults:
            unusable = {fault["loc"][0] for fault in faults.errors()}
            return cls.model_validate({name: stored[name] for name in stored if name not in unusable})
