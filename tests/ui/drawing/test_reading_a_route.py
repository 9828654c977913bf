"""A route stays legible, and hides nothing that the reader needs."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from desktop_app.formats.examples import examples_of
from desktop_app.maze.maze import Maze
from desktop_app.ui.drawing import route_painter
from desktop_app.ui.drawing.arcs import curve
from desktop_app.ui.drawing.floor_titles import title_boxes
from desktop_app.ui.drawing.scene import paint_scene
from desktop_app.ui.drawing.tile_art import pixels_of, tile_image
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit.theme import DARK, LIGHT
from desktop_app.ui.scenes.scenes import Scenes
from desktop_app.ui.scenes.solved import solve_and_explain
from tests.helpers import case_of, maze_of, problem_of, read

pytestmark = pytest.mark.usefixtures("qapp")


def scenes_of(problem_id, maze=None):
    problem = problem_of(problem_id)
    case = case_of(problem, maze, 99) if maze else examples_of(problem)[0]
    return Scenes(solve_and_explain(problem, case))


def view_of(scene, cell, theme=LIGHT):
    _, _, rows, columns = scene.board.area
    return Viewport(scene.board, cell, QPointF(), QRectF(0, 0, columns * cell, rows * cell), theme)


def painted(scene, cell, theme=LIGHT):
    view = view_of(scene, cell, theme)
    image = QImage(view.bounds.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_scene(painter, view, scene)
    return pixels_of(image)


@pytest.mark.parametrize(
    ("problem_id", "maze"),
    [("hdu1180", "S.|.-T"), ("hdu1429", "a@A^"), ("boj2206", "010"), ("hdu1254", None)],
)
def test_in_the_editor_tiles_look_as_drawn(problem_id, maze):
    scene = scenes_of(problem_id, maze).answer()
    ground, tiles = scene.ground(), scene.problem.rules.tiles
    shown = [ground.looks[number] for number in ground.numbers_in(scene.maze.area).flat]
    assert scene.route and shown == [tiles[tile].look for tile in scene.maze.cells]


def test_the_route_marks_only_the_stairs_that_had_turned():
    scene = scenes_of("hdu1180", "S.|.-T").answer()
    assert scene.route.shape.turns.tolist() == [[2.5, 0.5]]
    changed = painted(scene, 20) != painted(replace(scene, marks_turns=False), 20)
    assert set(changed.nonzero()[1] // 20) == {2}
    assert not scenes_of("hdu1180", "S-T").answer().marks_turns


@pytest.mark.parametrize("cell", [9, 13, 20, 30, 64])
def test_a_route_covers_neither_the_start_nor_a_key_nor_its_letter(cell):
    scenes = scenes_of("hdu1429", "j.@.J^")
    routed, bare = painted(scenes.answer(), cell), painted(scenes.world(), cell)
    assert (routed != bare).any()
    for column in (0, 2):
        look = scenes.world().look(scenes.world().maze[0, column])
        is_solid = pixels_of(tile_image(look, cell, None)) >> 24 == 255
        is_changed = (routed != bare)[:, column * cell : (column + 1) * cell]
        assert is_solid.any() and not (is_solid & is_changed).any()


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("cell", [20, 30, 64])
def test_a_route_has_a_casing_over_a_door_of_its_colour(cell, theme):
    scene = scenes_of("hdu1429", "@aA^/****").answer()
    across = painted(scene, cell, theme)[cell // 3 : cell * 3 // 4, cell * 2 + cell * 2 // 3]
    ink, floor = (QColor(c).rgb() for c in (scene.route.shape.ink(theme, 1).colour, theme.floor))
    casing = np.flatnonzero(across == floor)
    assert set(across[casing[0] : casing[-1]]) == {ink, floor}


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("cell", [5, 9, 13, 17])
def test_among_small_doors_those_on_the_route_stand_out(cell, theme):
    scenes = scenes_of("hdu1429", "@a...AAA....^/*************/*****AAA*****")
    is_changed = painted(scenes.answer(), cell, theme) != painted(scenes.world(), cell, theme)
    middle_door = is_changed[:, 6 * cell : 7 * cell]
    assert middle_door[: cell + 1].sum() >= 2 * cell and not middle_door[2 * cell :].any()


@pytest.mark.parametrize("cell", [6, 12, 24])
def test_dashes_too_many_for_curves_are_a_thread_between_their_landings(cell, monkeypatch):
    monkeypatch.setattr(route_painter, "_MOST_LINES", 0)
    problem = problem_of("cf877d")
    scenes = Scenes(
        solve_and_explain(problem, read(problem, f"1 13 2/{'.' * 13}/1 1 1 13").cases[0])
    )
    is_route = painted(scenes.answer(), cell) != painted(scenes.world(), cell)
    passed, landed = (is_route[:, column * cell + cell // 2].sum() for column in (5, 6))
    assert 0 < passed <= cell / 4 and landed == cell


@pytest.mark.parametrize("cell", [16, 20, 30])
def test_ten_keys_leave_the_route_free_of_badges(cell, monkeypatch):
    scene = scenes_of("hdu1429", "@abcdefghijABCDEFGHIJ^/" + "*" * 22).answer()
    with_badges = painted(scene, cell)
    monkeypatch.setattr(route_painter, "_MOST_SIGNS", 0)
    rows, columns = (with_badges != painted(scene, cell)).nonzero()
    assert rows.min() > cell * 0.75 and len(set(columns // cell)) == 20


def test_a_dash_is_curved_and_a_step_or_a_stair_is_not():
    assert scenes_of("abc400d", "..##.").result.shape.is_curved.sum() == 1
    assert not scenes_of("hdu1180", "S-.T").result.shape.is_curved.any()


@pytest.mark.parametrize("cell", [10, 30])
def test_arcs_keep_off_the_titles_of_floors(cell):
    rows = "S../.../" + ".../" * 8 + ".../..E"
    tower = Maze(12, 3, maze_of("poj2251", rows).cells, 6)
    for scenes in (scenes_of("poj2251"), scenes_of("poj2251", tower)):
        scene = scenes.answer()
        is_route = painted(scene, cell) != painted(scenes.world(), cell)
        boxes = [box.toRect() for box in title_boxes(view_of(scene, cell))]
        assert len(boxes) == scene.maze.floors and scene.route.shape.is_arc.any()
        for box in boxes:
            assert not is_route[
                max(box.top(), 0) + 2 : box.bottom() - 1, box.left() : box.right()
            ].any()


def test_a_curve_that_cannot_avoid_a_title_has_a_gap_there():
    path = curve(QPointF(0, 0), QPointF(), QPointF(100, 0), [QRectF(40, -5, 20, 10)])
    pieces = [piece.boundingRect() for piece in path.toSubpathPolygons()]
    assert [(30 < p.right() <= 40, 60 <= p.left() < 70) for p in pieces] == [
        (True, False),
        (False, True),
    ]
