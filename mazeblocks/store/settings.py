"""The player's choices. A new field needs only a default, and releases that lack it keep its value."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from mazeblocks.core.grid import MAX_SIDE


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    sound: bool = True
    reduced_motion: bool = False
    relaxed: bool = False  # timed puzzles run without their clock
    quality: Literal["high", "low"] = "high"
    window_size: list[Annotated[int, Field(ge=1, le=32767)]] | None = Field(
        default=None, min_length=2, max_length=2
    )
    endless_size: int = Field(default=4, ge=2, le=MAX_SIDE)
    endless_par: int = Field(default=4, ge=1)
