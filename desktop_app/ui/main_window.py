"""The main window. It only wires the parts, the panels and the actions together."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QMenuBar, QSizePolicy, QToolBar, QWidget

from desktop_app.problems.problem import Problem
from desktop_app.text import UserError
from desktop_app.ui import i18n, theme
from desktop_app.ui.actions import MENUS, TOOL_BAR, Actions
from desktop_app.ui.dialogs import Dialogs
from desktop_app.ui.files.files import display_name
from desktop_app.ui.handlers import handlers
from desktop_app.ui.i18n import tr
from desktop_app.ui.panels.status_line import StatusLine
from desktop_app.ui.parts import Parts
from desktop_app.ui.storage import Storage
from desktop_app.ui.throttle import Throttle
from desktop_app.ui.widgets import Label, commit_typing, tool_button
from desktop_app.ui.worker import Cancelled
from desktop_app.ui.workspace import Workspace

_SIZE = QSize(1280, 720)


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self.parts = Parts(storage, Dialogs(self, storage))
        self.parts.document.setParent(self)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() - QSize(20, 40)))
        self._furnish()
        self.restoreGeometry(storage.blob("geometry"))
        self.workspace.restoreState(storage.blob("panels"))
        self.parts.document.status_changed.connect(self._show_status)
        self.parts.document.undo_stack.indexChanged.connect(self._show_status)
        self.parts.editor.changed.connect(self._show_tool)
        self._translate_soon = Throttle(self, 0, self._translate)
        self._begin_soon: Throttle | None = Throttle(self, 0, self.parts.solver.begin)

    def _furnish(self) -> None:
        """Make all the widgets. They hold no work, so they can be made anew in another language."""
        menu_bar = QMenuBar()
        self.commands = Actions(menu_bar)
        self.commands["live"].setChecked(self.parts.solver.live)
        self.commands.fill(menu_bar, MENUS)
        self.workspace = Workspace(self.parts, self.commands)
        self.status = StatusLine(self.workspace.canvas)
        self._tools = self._tool_bar()
        self.setMenuBar(menu_bar)
        self.addToolBar(self._tools)
        self.setCentralWidget(self.workspace)
        self.setStatusBar(self.status)
        self._connect_actions()
        self._connect_panels()
        self.workspace.canvas.setFocus()

    def _translate(self) -> None:
        self.parts.stage.return_to_editing()
        if self.parts.document.is_untouched_example:  # Their names are translated too.
            self.parts.files.open_examples()
        panels = self.workspace.saveState()
        self.removeToolBar(self._tools)
        self._tools.deleteLater()
        self._furnish()
        self.workspace.restoreState(panels)

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do what the user asked for, and say why if it cannot be done."""
        commit_typing()
        try:
            work()
        except UserError as error:
            self.parts.dialogs.error(error.message)
        except Cancelled:
            pass
        else:
            return True
        return False

    def open(self, path: Path) -> None:
        self.attempt(partial(self.parts.files.open, path))

    def _tool_bar(self) -> QToolBar:
        bar = QToolBar(movable=False, iconSize=QSize(20, 20))
        bar.setAccessibleName(tr("Tools"))
        bar.addWidget(Label(tr("Problem") + " "))
        bar.addWidget(self.workspace.selector)
        self.commands.fill(bar, ("-", *TOOL_BAR))
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        export = tool_button(self.commands["export"])
        export.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.addWidget(export)
        return bar

    def _connect_actions(self) -> None:
        commands, storage = self.commands, self.parts.storage
        for name, handler in handlers(self.parts, self.workspace).items():
            commands[name].triggered.connect(lambda _=False, work=handler: self.attempt(work))
        for setting, choices in (("theme", theme.CHOICES), ("language", i18n.CHOICES)):
            for choice in choices:
                commands[f"{setting}_{choice}"].setChecked(
                    choice == storage.text(setting, "system")
                )
        commands["live"].toggled.connect(self.parts.solver.set_live)
        commands["quit"].triggered.connect(self.close)
        commands.menus["recent"].aboutToShow.connect(self._list_recent_files)

    def _connect_panels(self) -> None:
        parts = self.parts
        for source in (parts.files, parts.exporter):
            source.noticed.connect(self.workspace.banner.tell)
            source.confirmed.connect(self.status.confirm)
        parts.recovery.noticed.connect(self.workspace.banner.tell)
        parts.document.switched.connect(self.workspace.banner.hide)
        self.workspace.selector.chosen.connect(self._choose_problem)
        self._show_status()
        self._show_tool()

    def _choose_problem(self, problem: Problem) -> None:
        self.attempt(partial(self.parts.files.choose_problem, problem))

    def _show_status(self) -> None:
        document, stack = self.parts.document, self.parts.document.undo_stack
        name = display_name(document.origin).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] - Mazesmith")
        self.setWindowModified(document.is_modified)
        self.commands["undo"].setEnabled(stack.canUndo() or document.is_sketching)
        self.commands["redo"].setEnabled(stack.canRedo() and not document.is_sketching)
        self.commands["undo"].setText(tr("&Undo {step}", step=stack.undoText()))
        self.commands["redo"].setText(tr("&Redo {step}", step=stack.redoText()))

    def _show_tool(self) -> None:
        self.commands[self.parts.editor.tool.value].setChecked(True)

    def _list_recent_files(self) -> None:
        menu = self.commands.menus["recent"]
        menu.clear()
        for path in self.parts.storage.recent_files():
            menu.addAction(str(path).replace("&", "&&"), partial(self.open, path))
        if menu.isEmpty():
            menu.addAction(tr("Nothing yet")).setEnabled(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._begin_soon:
            self._begin_soon.request()
            self._begin_soon = None
        super().paintEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.centralWidget():
            self.commands.colour_icons()
            self.workspace.follow_theme()
        elif event.type() == QEvent.Type.LanguageChange and self.isVisible():
            self._translate_soon.request()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # No shortcut: that would take Esc from a widget that has its own use for it.
        if event.key() == Qt.Key.Key_Escape:
            self.parts.stage.return_to_editing()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if urls and urls[0].isLocalFile():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # Later, because a question asked now would freeze the program that the file came from.
        path = Path(event.mimeData().urls()[0].toLocalFile())
        QTimer.singleShot(0, self, partial(self.open, path))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.attempt(self.parts.files.ask_to_save):
            event.ignore()
            return
        self.parts.storage.set("geometry", self.saveGeometry())
        self.parts.storage.set("panels", self.workspace.saveState())
        self.parts.close()
        self.closed.emit()
