"""The far end of `mazeblocks_scene`: runs the real scene, and answers requests as lines of JSON."""

import base64
import json
import os
import sys
import time
from pathlib import Path
from typing import Any

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.engine.renderer import Renderer
from mazeblocks.testing.map_buttons import bring_into_view, names_on_the_map
from mazeblocks.testing.reading import visible_texts
from mazeblocks.ui.screens.play import PlayScreen
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.keys import NAMED_KEYS, Button, Key

_TICK = 1 / 30
_LONGEST_ANIMATION = 4.0


class SceneServer:
    """Each public method is a request. Places are in the window's pixels."""

    def __init__(self, shell: Shell, renderer: Renderer) -> None:
        self._shell = shell
        self._renderer = renderer

    def answer(self, line: str) -> str:
        request, *arguments = json.loads(line)
        try:
            return json.dumps({"value": getattr(self, request)(*arguments)})
        except LookupError as mistake:
            return json.dumps({"error": str(mistake)})

    def look(self) -> dict[str, Any]:
        shell, canvas = self._shell, self._shell.canvas
        on_show = [control.name for control in canvas.controls if control.enabled]
        seen = {
            "screen": type(shell.top).__name__,
            "title": shell.title,
            "notice": shell.notice,
            "texts": canvas.texts(),
            "buttons": list(dict.fromkeys(on_show + names_on_the_map(shell))),
            "focused": shell.focused,
            "size": canvas.pixels,
            "frames": self._renderer.frames,
        }
        if (play := self._play_screen()) is None:
            return seen
        return seen | {
            "message": play.hud.message,
            "cards": {card.name: card.value for card in play.hud.cards},
            "par": play.session.solutions.par,
            "hint": play.session.hints.move,
            "stars": play.session.stars,
            "status": play.status,
            "board": play.history.puzzle.board(play.history.now.state),
        }

    def place_of_spot(self, x: float, y: float) -> list[float]:
        canvas = self._shell.canvas
        if canvas.board is None:
            raise LookupError("No board is on show.")
        return [along * canvas.scale for along in canvas.board.viewpoint.project((x, y))]

    def place_of_cell(self, x: int, y: int) -> list[float]:
        if (play := self._play_screen()) is None:
            raise LookupError("No game is on show.")
        rows = play.history.puzzle.board(play.history.now.state)
        if not (0 <= y < len(rows) and 0 <= x < len(rows[0])):
            raise LookupError(f"There is no cell {x},{y} on this {len(rows[0])}x{len(rows)} board.")
        return self.place_of_spot(*play.controller.spot_of(Cell(x, y)))

    def place_of_button(self, name: str) -> list[float]:
        """Scrolls to the button first, if it is in a list, and turns to its page of the map."""
        name = bring_into_view(self._shell, name)
        controls = {control.name: control for control in self._shell.canvas.controls}
        if name not in controls:
            raise LookupError(f"There is no button called {name!r}; there are: {', '.join(controls)}.")
        if (scroller := controls[name].scroller) and not scroller.window.holds(controls[name].rect.centre):
            scroller.reveal(controls[name].rect)
            self._shell.redraw()
            controls = {control.name: control for control in self._shell.canvas.controls}
        return [along * self._shell.canvas.scale for along in controls[name].rect.centre]

    def stroke(self, places: list[tuple[float, float]], button: Button) -> None:
        self._shell.pointer_moved(places[0])
        self._shell.pointer_down(places[0], button)
        for place in places[1:]:
            self._shell.pointer_moved(place)
        self._shell.pointer_up(places[-1], button)
        self.settle()

    def key(self, chord: str) -> None:
        key = Key.parse(chord)
        if key.chord != chord.lower() or not (len(key.name) == 1 or key.name in NAMED_KEYS):
            raise LookupError(
                f"There is no key {chord!r}. Use one character or one of {', '.join(NAMED_KEYS)}, "
                "after any of ctrl+, alt+ and shift+, in that order."
            )
        self._shell.key(key)
        if len(chord) == 1:
            self._shell.typed(chord)
        self.settle()

    def play(self, move: str) -> str | None:
        """As a controller makes a move once it has read the input. Gives the rules' reason for a refusal."""
        if not isinstance(play := self._shell.top, PlayScreen):
            raise LookupError("The game is under the map or a dialog, so no move can be made.")
        play.controller.cancel()
        played = play.play(move)
        self.settle()
        try:
            if not played:
                play.session.play(move)  # the screen keeps the reason to itself
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def visible_texts(self) -> list[str]:
        return visible_texts(self._shell.canvas.shapes)

    def png(self) -> str:
        return base64.b64encode(self._renderer.png()).decode()

    def settle(self) -> None:
        """Waits for a hint that was asked for, and lets animations end. No clock runs down meanwhile."""
        while (play := self._play_screen()) is self._shell.top and play and play.session.hints.thinking:
            self._shell.tick(0)
            time.sleep(0.005)
        self._shell.tick(0)
        if play is not None:
            for _ in range(play.history.now.moves):  # one search for each move back from a dead end
                if play.session.hints.dead_end and play.session.hints.undos_to_recover is None:
                    self._shell.tick(0)
            for _ in range(round(_LONGEST_ANIMATION / _TICK)):
                if not play.controller.tick(_TICK):
                    break
            play.skip()
        self._shell.redraw()
        self._renderer.update()

    def _play_screen(self) -> PlayScreen | None:
        return next((screen for screen in self._shell.screens[::-1] if isinstance(screen, PlayScreen)), None)


def main() -> None:
    from mazeblocks.core.errors import NoDisplay
    from mazeblocks.engine import startup
    from mazeblocks.play.jobs import InlineRunner
    from mazeblocks.store.files import read_level
    from mazeblocks.store.player import PlayerData
    from mazeblocks.ui.screens.navigator import Navigator
    from mazeblocks.ui.shell import TITLE

    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # nothing that the engine prints may pass for an answer
    level_file, size = sys.argv[1], (int(sys.argv[2]), int(sys.argv[3]))
    language, origin = sys.argv[4], Path(sys.argv[5]) if len(sys.argv) > 5 else None
    try:
        app = startup.start(TITLE, size, on_screen=False)
    except NoDisplay as lack:
        sys.exit(str(lack))
    shell = Shell(size, PlayerData.open())
    shell.player.change_settings(open_everything=True, language=language)
    shell.use_language(language)
    Navigator(shell, InlineRunner(patience=2)).start(read_level(level_file), origin)
    probe = SceneServer(shell, Renderer(app, shell))
    probe.settle()
    for line in sys.stdin:
        print(probe.answer(line), file=answers)


if __name__ == "__main__":
    main()
