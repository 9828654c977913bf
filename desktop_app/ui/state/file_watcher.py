"""Notices when another program saves a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject

from desktop_app.ui.kit.throttle import Throttle

_SETTLING_MS = 150  # An editor saves in several steps, and only the last one matters.


class FileWatcher(QFileSystemWatcher):
    """Many editors save by replacing the file, which ends Qt's watch of it. So its folder is
    watched too, and the file is added again after every change.
    """

    def __init__(self, parent: QObject, may_have_changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._may_have_changed = may_have_changed
        self._soon = Throttle(self, _SETTLING_MS, self._look)
        self.fileChanged.connect(self._soon.request)
        self.directoryChanged.connect(self._soon.request)

    def watch(self, path: Path | None) -> None:
        self._path = path
        if watched := self.files() + self.directories():
            self.removePaths(watched)
        if path:
            self.addPath(str(path.parent))
            self.addPath(str(path))

    def _look(self) -> None:
        if self._path and Path(self._path).exists():
            self.addPath(str(self._path))
            self._may_have_changed()
