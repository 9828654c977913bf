"""How quickly the real window answers the mouse, and whether it leaks."""

import gc
import statistics
import time
from itertools import pairwise

import numpy as np
import psutil
from PySide6.QtCore import QEventLoop, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Case
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.settings import Storage
from desktop_app.ui.shell import app
from desktop_app.ui.shell.main_window import MainWindow
from desktop_app.ui.state.document.undo_steps import Origin
from tests.benchmarks.mazes import corridor, open_maze
from tests.helpers import tile_of


def idle(seconds):
    """Run the event loop as the app does. QTest.qWait would keep the GIL from the workers."""
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


class Bench:
    def __init__(self, scratch):
        storage = Storage(scratch / "home")
        theme.apply(storage)
        self.window = MainWindow(storage)
        self.window.resize(1366, 730)
        self.window.show()
        self.state, self.canvas = self.window.state, self.window.panels.canvas
        self.rng = np.random.default_rng(1)

    def show(self, problem, case, *, solve=False):
        self.state.document.open(problem, [case], Origin())
        if solve:
            self.state.solver.solve()
        idle(0.3)
        while self.state.solver.job:
            idle(0.05)

    def on_screen(self, act):
        """Milliseconds from an input until its outcome, route included, has been painted."""
        began = time.perf_counter()
        act()
        while self.state.solver.job:
            idle(0.001)
        QApplication.processEvents()
        took = (time.perf_counter() - began) * 1000
        idle(0.016)
        return took

    def click(self, cell, button=Qt.MouseButton.LeftButton):
        QTest.mouseClick(self.canvas, button, pos=self.canvas.camera.centre_of(cell).toPoint())

    def edit_times(self, count):
        """Put walls on the floor and take them off again."""
        maze = self.state.document.case.maze
        floor = np.argwhere(maze.grid == FLOOR)
        self.state.editor.choose_tile(self.state.document.problem.wall)
        return [
            self.on_screen(lambda at=tuple(cell), button=button: self.click(at, button))
            for cell in self.rng.choice(floor, count // 2).tolist()
            for button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton)
        ]


def line(name, times):
    print(f"| {name} | {statistics.median(times):.1f} ms | {max(times):.1f} ms |", flush=True)


def live_edits(bench):
    problem = PROBLEMS["hdu1429"]
    case = open_maze(problem, 20, bench.rng)
    bench.show(problem, Case(case.maze.replacing({tile_of(problem, "j"): FLOOR}), case.numbers))
    bench.state.editor.choose_tile(tile_of(problem, "j"))
    line("Placing the tenth key, first time", [bench.on_screen(lambda: bench.click((1, 1)))])
    line("Edit to answer: Great Escape, 20 x 20, every state", bench.edit_times(60))
    problem = PROBLEMS["hdu1885"]
    bench.show(problem, open_maze(problem, 100, bench.rng))
    line("Edit to answer: Key Task, 100 x 100, every state", bench.edit_times(60))
    # Every key is fetched from the far end of one corridor, and there are corners all the way.
    case = corridor(problem, 100)
    start, goal, key, door = (tile_of(problem, character) for character in "*XbB")
    maze = edits.paint(case.maze.replacing({start: key}), [(98, 1)], door)
    maze = edits.paint(edits.paint(maze, [(98, 0)], goal), [(98, 2)], start)
    bench.show(problem, Case(edits.paint(maze, [(97, 0), (99, 0)], problem.wall)))
    steps = bench.state.solver.result.search.route.cost
    buttons = [Qt.MouseButton.RightButton, Qt.MouseButton.LeftButton] * 30
    bench.state.editor.choose_tile(problem.wall)
    times = [bench.on_screen(lambda b=button: bench.click((99, 50), b)) for button in buttons]
    line(f"Edit to route: Key Task, 100 x 100, {steps:,} steps", times)


def large_frames(bench):
    problem, canvas = PROBLEMS["hdu1885"], bench.canvas
    bench.show(problem, corridor(problem, 2000, 502_000), solve=True)
    name = f"2,000 x 2,000, route of {bench.state.solver.result.search.route.cost:,} steps"
    about = canvas.camera.centre_of((250, 1000))
    zooms, pans = [], []
    for _ in range(30):  # From the whole maze to single cells.
        zooms.append(bench.on_screen(lambda: canvas.zoom(1.2, about)))
        pans += [bench.on_screen(lambda x=x: canvas.pan(QPointF(x, x))) for x in (9, -9)]
    line(f"Zooming {name}", zooms)
    line(f"Panning {name}", pans)
    bench.show(problem, open_maze(problem, 2000, bench.rng))
    editor = bench.state.editor
    editor.press((100, 100))
    times = [
        bench.on_screen(lambda n=n: editor.drag((100 + n * 9, 100 + n * 20))) for n in range(80)
    ]
    line("Painting 2,000 x 2,000", [*times, bench.on_screen(editor.release)])


def long_search(bench):
    problem, solver = PROBLEMS["hdu1429"], bench.state.solver
    bench.show(problem, open_maze(problem, 345, bench.rng))
    ticks = []
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    idle(0.02)
    solver.solve()
    while solver.job:
        idle(0.05)
    timer.stop()
    states = solver.result.search.answer.states
    pauses = [(after - before) * 1000 for before, after in pairwise(ticks)]
    line(f"Pause of the window in a search of {states:,} states", pauses)
    delays = []
    for _ in range(5):
        solver.solve()
        job = solver.job
        idle(0.4)
        began = time.perf_counter()
        solver.cancel()
        while not job.is_done:
            time.sleep(0.0001)
        delays.append((time.perf_counter() - began) * 1000)
    line("Cancel, until that search has ended", delays)


def memory(bench):
    def megabytes():
        gc.collect()
        return psutil.Process().memory_info().rss / 1e6

    problem = PROBLEMS["hdu1885"]
    bench.show(problem, open_maze(problem, 100, bench.rng, walled_off=False))
    sizes = []
    for count in (400, 1800, 1800):
        bench.edit_times(count)
        sizes.append(megabytes())
    print(
        f"\nMemory after 400, 2,200 and 4,000 live edits: {', '.join(f'{s:.0f}' for s in sizes)} MB"
    )


def report(scratch, *, leaks):
    application = app.make_application()
    bench = Bench(scratch)
    if leaks:
        memory(bench)
    else:
        print(f"| In the window ({application.platformName()}) | Median | Worst |\n|---|---|---|")
        for part in (live_edits, large_frames, long_search):
            part(bench)
    bench.state.close()
    bench.window.recovery.close()
