"""A later release may add to what an earlier one showed, but may not remove or change any of it."""

import json
import re


def _without_additions(now, released):
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: _without_additions(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(_without_additions, now, released))
    if isinstance(now, str) and isinstance(released, str) and released.startswith("Usage: "):
        return released if re.fullmatch(re.escape(released) + r"( \[[A-Z]+\](\.\.\.)?)*", now) else now
    return now


def assert_kept(released, now, place=""):
    """A table may gain keys, at any depth, and a command optional arguments after its others.

    Compares as JSON, in which 1 is not true.
    """
    kept = _without_additions(now, released)
    assert kept == released, f"{place}\nreleased: {released}\nnow:      {kept}"
    assert json.dumps(kept) == json.dumps(released), f"{place}: a value has changed its type"


def assert_scene_kept(released_readings, readings):
    for step, (released, now) in enumerate(zip(released_readings, readings, strict=True)):
        released = dict(released)
        for may_grow in ("buttons", "keys"):
            gone = set(released.pop(may_grow)) - set(now[may_grow])
            assert not gone, f"after step {step}, these {may_grow} are gone: {gone}"
        assert_kept(released, now, f"after step {step}")
