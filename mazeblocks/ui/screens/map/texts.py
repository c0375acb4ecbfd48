"""The notices for what a win has unlocked."""

from mazeblocks.core.i18n import _, ngettext


def now_open(worlds: list[str]) -> str:
    names = worlds[0]
    for name in worlds[1:]:
        names = _("{first} and {second}").format(first=names, second=name)
    return ngettext(
        "{worlds} is now open on the map.", "{worlds} are now open on the map.", len(worlds)
    ).format(worlds=names)


def challenges_open(world: str) -> str:
    return _("Your stars have opened the challenges of {world}.").format(world=world)
