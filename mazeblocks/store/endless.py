"""The player's difficulty and best run in each mode of endless play."""

from pydantic import Field

from mazeblocks.core.kind import EndlessMode
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.store.player import PlayerData
from mazeblocks.store.save_folder import Stored

FIRST_MODE = "swap"  # release 0.1 had no other, so its size and par are among the settings

_WHAT = "endless progress"
_CHOICE = "endless.json"


class Standing(Stored):
    size: int
    par: int
    form: int = 0  # good results less poor ones, since the difficulty last changed
    judged: str | None = None  # the fingerprint of the puzzle that was counted last
    run: int = Field(default=0, ge=0)  # points since the last loss
    best_run: int = Field(default=0, ge=0)


class _ChosenMode(Stored):
    mode: str


class EndlessRecord:
    def __init__(self, player: PlayerData) -> None:
        self._player, self._saves = player, player.saves

    def chosen_mode(self) -> str:
        choice = self._saves.read(_CHOICE, _WHAT, _ChosenMode.model_validate)
        return FIRST_MODE if choice is None else choice.mode

    def choose_mode(self, mode: EndlessMode) -> None:
        self._saves.write(_CHOICE, _WHAT, {"mode": mode.name})

    def standing(self, mode: EndlessMode) -> Standing:
        """The saved one, brought within the sizes and pars that the mode allows."""
        stored = self._saves.read(_file_of(mode), _WHAT, Standing.model_validate)
        stored = stored or Standing(size=mode.first.size, par=mode.first.par)
        size, par = stored.size, stored.par
        if mode.name == FIRST_MODE:
            size, par = self._player.settings.endless_size, self._player.settings.endless_par
        return stored.model_copy(update=mode.allowed(size, par)._asdict())

    def keep(self, mode: EndlessMode, standing: Standing) -> None:
        self._saves.write(_file_of(mode), _WHAT, standing.model_dump())
        if mode.name == FIRST_MODE:
            self._player.change_settings(endless_size=standing.size, endless_par=standing.par)

    def count(self, mode: EndlessMode, standing: Standing, level: Level) -> None:
        """Keeps the standing that the puzzle led to. It will not count again."""
        self._saves.write(_counted_file(level), _WHAT, {})
        self.keep(mode, standing.model_copy(update={"judged": fingerprint(level)}))

    def has_counted(self, level: Level) -> bool:
        return self._saves.read(_counted_file(level), _WHAT, dict) is not None

    def seen_puzzles(self) -> frozenset[str]:
        return frozenset(self._saves.stems_in("met"))


def _counted_file(level: Level) -> str:
    return f"endless/counted/{fingerprint(level)}.json"


def _file_of(mode: EndlessMode) -> str:
    return f"endless/{mode.name}.json"
