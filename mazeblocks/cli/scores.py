"""The `progress` command."""

from mazeblocks.cli.options import AsJson
from mazeblocks.cli.output import complain, counted, say, say_json
from mazeblocks.play.progress import MOST_STARS
from mazeblocks.store.library import own_worlds, shipped_worlds
from mazeblocks.store.player import PlayerData


def progress(as_json: AsJson = False) -> None:
    """Print your stars and fewest moves for each level."""
    player, worlds = PlayerData.open(), [*shipped_worlds(), *own_worlds()]
    scored = [
        (world.name, [(entry.id, player.score(entry.level)) for entry in world.entries if entry.level])
        for world in worlds
    ]
    for notice in player.take_notices():
        complain(f"warning: {notice}")
    every = [level for _, levels in scored for level in levels]
    if as_json:
        say_json(
            [
                {"id": name, "stars": score.stars if score else 0, "moves": score and score.best_moves}
                for name, score in every
            ]
        )
        return
    width = max((len(name) for name, _ in every), default=0)
    for world, levels in scored:
        if levels:
            say(world)
        for name, score in levels:
            best = f"{'*' * score.stars:{MOST_STARS}}  {counted(score.best_moves, 'move')}" if score else "-"
            say(f"  {name:{width}}  {best}")
    stars = [score.stars for _, score in every if score]
    say(
        f"{len(stars)} of {counted(len(every), 'level')} won, {sum(stars)} of {MOST_STARS * len(every)} stars"
    )
