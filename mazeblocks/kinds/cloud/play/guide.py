"""The rules of a cloud, for Help."""

from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.kinds.cloud.play import look, texts
from mazeblocks.kinds.cloud.play.legend import entries_of
from mazeblocks.kinds.cloud.play.pieces import signs
from mazeblocks.kinds.cloud.play.pieces.art import PieceArt
from mazeblocks.kinds.cloud.rules.puzzle import Cloud
from mazeblocks.ui.board.controller import Host
from mazeblocks.ui.board.guide import Emblem, RuleCard, move_emblem
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.toolkit import icons

_FIELDS = tuple(
    Emblem(drop, (x, 0.5), 0.4, colour)
    for x, drop, colour in (
        (0.17, signs.drop, look.WATER),
        (0.5, signs.drop, look.WATER),
        (0.83, signs.empty_drop, look.PALE),
    )
)
_ORDER = (
    Emblem(signs.first_visit, (0.24, 0.24), 0.5, look.PALE),
    Emblem(icons.arrow, (0.7, 0.27), 0.32, look.PALE),
    Emblem(signs.drop, (0.27, 0.72), 0.34, look.WATER),
    Emblem(signs.drop, (0.7, 0.72), 0.34, look.WATER),
)


def cloud_rules(host: Host, cloud: Cloud) -> list[RuleCard]:
    board = partial(Thumbnail, host.history.level, host.theme.palette)
    turn = texts.TILT_RULE if cloud.diagonal else texts.TURN_RULE
    rules = [
        RuleCard(
            _("The target"),
            f"{texts.wanted(cloud.target)} {_('Too much is as wrong as too little.')}",
            None,
            _FIELDS,
        ),
        RuleCard(*turn, board, (move_emblem(icons.reset, (0.86, 0.14)),)),
        RuleCard(*texts.ORDER_RULE, None, _ORDER),
    ]
    if (turns := cloud.first_state.turns_left) is not None:
        rules.append(
            RuleCard(*texts.turns_rule(turns), None, (Emblem(icons.reset, size=0.6, colour=look.PALE),))
        )
    rules += (
        RuleCard(line.name, f"{line.meaning}.", partial(PieceArt, line.piece)) for line in entries_of(cloud)
    )
    if cloud.returns:
        name, meaning = texts.RETURNS
        rules.append(
            RuleCard(name, f"{meaning}.", None, (Emblem(signs.returning, size=0.7, colour=look.WATER),))
        )
    return rules
