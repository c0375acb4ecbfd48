import pytest

from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.toolkit.rect import Rect

AREA = Rect(0, 0, 1280, 640)


def zoomed_about(cell):
    framing = Framing()
    point = framing.fit((32, 32), AREA, 63, zoomable=True).project(cell)
    for _ in range(6):
        framing.zoom(1, point)
    return framing, point


@pytest.mark.parametrize("cell", [(1, 1), (16, 16), (30, 3), (30, 30)])
def test_a_zoom_keeps_the_cell_under_the_pointer(cell):
    framing, point = zoomed_about(cell)
    assert framing.viewpoint.zoomed
    assert framing.viewpoint.spot_at(point) == pytest.approx(cell, abs=0.1)


def test_a_zoom_outlasts_a_change_of_the_area():
    framing, _ = zoomed_about((16, 16))
    cell_size = framing.viewpoint.cell_size
    assert framing.fit((32, 32), AREA.inset(20), 63, zoomable=True).cell_size == cell_size
