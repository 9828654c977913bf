from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_app.maze.maze import Maze
from desktop_app.ui.canvas.handles import Handle, handle_boxes
from tests.helpers import maze_of
from tests.ui.user import LEFT, PLAIN, RIGHT


def pull(user, handle, down, right):
    """Press a handle and move it by some cells. Return where the pointer is."""
    camera = user.canvas.camera
    view = camera.view()
    point = (dict(handle_boxes(view))[handle].center() / view.scale).toPoint()
    QTest.mousePress(user.canvas, LEFT, PLAIN, point)
    point += QPoint(right, down) * camera.cell
    user.move(point)
    return point


def test_things_are_dragged_and_terrain_is_painted(user):
    user.have("hdu1429", "@aA./*..^")
    user.hover((0, 1))
    assert user.canvas.cursor().shape() == Qt.CursorShape.OpenHandCursor
    user.drag((0, 1), (0, 2), (0, 3))
    assert (user.rows, user.steps_to_undo) == ("@.Aa/*..^", 1)
    user.drag((0, 3), (0, 0))
    assert user.rows == "a.A@/*..^"
    user.drag((0, 0))
    user.drag((1, 0), (1, 2), (0, 2))
    assert user.rows == "*.*@/***^"

    user.have("hdu1885", "#X###/#*#.#/#.B.#/#b#.#/#####")
    user.drag((2, 2), (1, 2))  # A door and an exit slide along their walls, and leave no hole.
    user.drag((0, 1), (0, 3))
    user.drag((3, 1), (3, 2))
    assert user.rows == "###X#/#*B.#/#.#.#/#.b.#/#####"


def test_a_handle_resizes_in_one_step_and_the_maze_stays_put(user):
    user.have("hdu1180", "****/*ST*/****")
    start = user.point((1, 1))
    point = pull(user, Handle(-1, -1), -1, -1)
    assert (user.rows, user.point((2, 2))) == ("*****/*...*/*.ST*/*****", start)
    user.keys("Esc")
    QTest.mouseRelease(user.canvas, LEFT, PLAIN, point)
    assert (user.rows, user.point((1, 1)), user.steps_to_undo) == ("****/*ST*/****", start, 0)
    point = pull(user, Handle(0, 1), 1, -9)
    assert user.rows == "***/*S*/***"
    point += QPoint(10, 0) * user.canvas.camera.cell
    user.move(point)
    QTest.mouseRelease(user.canvas, LEFT, PLAIN, point)
    assert (user.rows, user.steps_to_undo) == ("*****/*ST.*/*****", 1)

    user.have("lc1091", "00/00")
    QTest.mouseRelease(user.canvas, LEFT, PLAIN, pull(user, Handle(1, 0), 1, 0))
    assert user.rows == "000/000/000"


def choose(user, point, text):
    QTest.mouseClick(user.canvas, RIGHT, PLAIN, point)
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text() == text)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())


def test_a_ruler_over_a_later_floor_changes_every_floor(user):
    user.have("poj2251", Maze(4, 3, maze_of("poj2251", "S#./.../.#./..E").cells, 2))
    outside = int(user.canvas.camera.cell * 1.5) + 12
    choose(user, user.point((2, 1)) - QPoint(0, outside), "Delete column 2")
    assert user.rows == "S./../../.E"


def test_a_click_beside_a_floor_paints_nothing(user):
    user.have("poj2251", Maze(4, 3, maze_of("poj2251", "S#./.../.#./..E").cells, 2))
    cell = int(user.canvas.camera.cell)
    for button, offset in (LEFT, cell), (RIGHT, -2 * cell):
        QTest.mouseClick(user.canvas, button, PLAIN, user.point((3, 1)) + QPoint(0, offset))
    assert (user.rows, user.steps_to_undo) == ("S#./.../.#./..E", 0)


def test_zooming_out_keeps_a_small_maze_in_sight(user):
    user.have("hdu1180", "S|/*T")
    user.canvas.zoom(0.001)
    assert user.canvas.camera.cell == 24


def test_several_cases_pasted_into_the_judge_input_join_the_document(user):
    user.have("hdu1180", "S|/*T")
    QApplication.clipboard().setText("1 2\nST\n1 3\nS.T\n")
    user.panels.judge_text.field.setFocus()
    user.keys("Ctrl+V")
    assert user.all_rows == ["S|/*T", "ST", "S.T"]


def test_a_rulers_menu_inserts_and_deletes(user):
    user.have("hdu1180", "S|/*T")
    outside = int(user.canvas.camera.cell / 2) + 12
    choose(user, user.point((0, 0)) - QPoint(outside, 0), "Insert a row below")
    assert user.rows == "S|/../*T"
    choose(user, user.point((0, 1)) - QPoint(0, outside), "Delete column 2")
    assert (user.rows, user.steps_to_undo) == ("S/./*", 2)
