"""The launcher's reading of Finder's opening event, against a stand-in for the system's library."""

import ctypes
import os
import sys

import pytest

import launcher

TIMED_OUT, NO_SUCH_ITEM = -9875, -1701


class Carbon:
    def __init__(self, kind, url=None):
        self.queue, self.url, self.handlers = [kind] if kind else [], url, {}

    def ReceiveNextEvent(self, _count, _types, _seconds, remove, _event):  # noqa: N802
        if not self.queue:
            return TIMED_OUT
        self.kind = int.from_bytes(self.queue.pop() if remove else self.queue[0])
        return 0

    def GetEventParameter(self, *arguments):  # noqa: N802
        ctypes.cast(arguments[-1], ctypes.POINTER(ctypes.c_uint32))[0] = self.kind

    def AEInstallEventHandler(self, _group, kind, handler, *_):  # noqa: N802
        self.handlers[kind] = handler

    def AERemoveEventHandler(self, _group, kind, *_):  # noqa: N802
        del self.handlers[kind]

    def AEProcessEvent(self, _event):  # noqa: N802
        self.handlers[self.kind](1, None, None)

    def AEGetParamDesc(self, *_):  # noqa: N802
        return 0 if self.url else NO_SUCH_ITEM

    def AEGetNthPtr(self, _files, _number, _wanted, _keyword, _form, buffer, *_):  # noqa: N802
        buffer.value = self.url
        return 0


@pytest.fixture
def start(monkeypatch):
    """Gives the arguments that the game then has."""

    def start(carbon, *arguments, parent=1):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", "darwin")
            patch.setattr(sys, "argv", ["mazeblocks", *arguments])
            patch.setattr(os, "getppid", lambda: parent)
            patch.setattr(ctypes, "CDLL", lambda _: carbon)
            launcher.take_finders_file()
            return sys.argv[1:]

    return start


def test_the_file_that_finder_opens_becomes_the_argument(start):
    carbon = Carbon(b"odoc", b"file:///Users/zo%C3%AB/50%25%20off%20%231.mazepack")
    assert start(carbon) == ["/Users/zoë/50% off #1.mazepack"]
    assert (carbon.queue, carbon.handlers) == ([], {})


def test_an_ordinary_start_leaves_its_event_for_the_engine(start):
    carbon = Carbon(b"oapp")
    assert (start(carbon), carbon.queue) == ([], [b"oapp"])


def test_a_start_from_a_terminal_or_with_arguments_reads_no_event(start):
    carbon = Carbon(b"odoc", b"file:///tides.mazepack")
    assert (start(carbon, parent=500), start(carbon, "levels"), carbon.queue) == ([], ["levels"], [b"odoc"])


@pytest.mark.parametrize("carbon", [Carbon(None), Carbon(b"odoc"), Carbon(b"odoc", b"\xff"), object()])
def test_the_game_starts_whatever_goes_wrong(start, carbon):
    assert start(carbon) == []
