"""Which program is to be tested, and how. All of it is kept for the next start."""

import hashlib
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject

from desktop_app.runner.process import Limits
from desktop_app.runner.source import CPP, LANGUAGES, C, Language, Recipe, Source, language_of
from desktop_app.runner.system_text import decode_local
from desktop_app.tester.report import USUAL_SECONDS
from desktop_app.text import UserError
from desktop_app.ui.kit.settings import Storage
from desktop_app.ui.state.change import Announce, Change, What, Why
from desktop_app.ui.state.file_watcher import FileWatcher
from desktop_app.ui.state.kept_texts import KeptTexts


def _kind_of(language: Language | None, file: Path | None) -> str:
    """Return the key under which programs of one language or suffix share their settings."""
    return language.id if language else "other" + (file or Path()).suffix.lower()


def _tool_for(storage: Storage, kind: str) -> Path | None:
    return Path(text) if (text := storage.text(f"compiler/{kind}")) else None


def _recipe_for(storage: Storage, kind: str) -> Recipe:
    return Recipe(*(storage.text(f"{part}/{kind}") for part in Recipe._fields))


def as_set_up(storage: Storage, path: Path) -> tuple[Source, Path | None]:
    """Return a file's source and compiler, with the options chosen for its kind."""
    source = Source.of_file(path)
    kind = _kind_of(source.language, path)
    return replace(source, recipe=_recipe_for(storage, kind)), _tool_for(storage, kind)


def _digest_of(file: Path | None) -> bytes | None:
    try:
        return hashlib.sha256(file.read_bytes()).digest() if file else None
    except OSError:
        return None


class ProgramChoice:
    def __init__(
        self, parent: QObject, announce: Announce, storage: Storage, texts: KeptTexts, name: str
    ) -> None:
        """`name` is that of its group in the settings."""
        self._announce, self._storage, self._texts, self._name = announce, storage, texts, name
        self.pasted = texts.get(f"{name}/code") or ""
        saved = (each for each in LANGUAGES if each.id == storage.text(f"{self._name}/language"))
        self.pasted_language = next(saved, CPP)
        self._is_language_chosen = False
        self.file = Path(path) if (path := storage.text(f"{self._name}/file")) else None
        self.seconds = USUAL_SECONDS
        self._limits: dict[str, Limits] = {}
        self.digest: bytes | None = None  # It tells one saved version of the file from another.
        self._watcher = FileWatcher(parent, self.reload)

    def reload(self) -> None:
        """Look at the file now, and from now on whenever it is saved."""
        self._watcher.watch(self.file)
        if (digest := _digest_of(self.file)) != self.digest:
            self.digest = digest
            self._announce(Change(What.PROGRAM, Why.EDITED))

    def close(self) -> None:
        self._watcher.watch(None)

    @property
    def source(self) -> Source | None:
        if not (self.file or self.pasted.strip()):
            return None
        source = (
            Source.of_file(self.file) if self.file else Source(self.pasted_language, self.pasted)
        )
        return replace(source, recipe=self.recipe)

    @property
    def language(self) -> Language | None:
        return Source.of_file(self.file).language if self.file else self.pasted_language

    @property
    def _kind(self) -> str:
        return _kind_of(self.language, self.file)

    @property
    def tool(self) -> Path | None:
        return _tool_for(self._storage, self._kind)

    @property
    def recipe(self) -> Recipe:
        return _recipe_for(self._storage, self._kind)

    @property
    def limits(self) -> Limits:
        usual = Source(self.language, "", self.recipe).usual_seconds
        return self._limits.get(self._kind, Limits(usual))

    def code(self) -> str | None:
        """Return the source text, or None for an executable or an unreadable file."""
        if self.file is None:
            return self.pasted
        try:
            is_code = self.language or self.recipe.build
            return decode_local(Source.of_file(self.file).read()) if is_code else None
        except UserError:
            return None

    def set_up(self, limits: Limits, seconds: int, tool: Path | None, recipe: Recipe) -> None:
        if limits != self.limits:
            self._limits[self._kind] = limits
        self.seconds = seconds
        self._storage.set(f"compiler/{self._kind}", str(tool or ""))
        for part, text in recipe._asdict().items():
            self._storage.set(f"{part}/{self._kind}", text)
        self._changed(Why.CHOSEN)

    def choose_file(self, path: Path | None) -> None:
        """Choose a file, or with None go back to the pasted code, which is kept meanwhile."""
        self.file = path and path.absolute()
        self.digest = _digest_of(self.file)
        self._watcher.watch(self.file)
        self._changed(Why.CHOSEN)

    def choose_language(self, language: Language) -> None:
        self.pasted_language, self._is_language_chosen = language, True
        self._changed(Why.CHOSEN)

    def type(self, code: str) -> None:
        guess = language_of(code)
        if guess and not self._is_language_chosen and (guess, self.pasted_language) != (CPP, C):
            self.pasted_language = guess
        self.pasted = code
        if code:
            self._texts.set(f"{self._name}/code", code)
        else:
            self._texts.remove(f"{self._name}/code")
        self._changed(Why.TYPED)

    def _changed(self, why: Why) -> None:
        self._storage.set(f"{self._name}/language", self.pasted_language.id)
        self._storage.set(f"{self._name}/file", str(self.file or ""))
        self._announce(Change(What.PROGRAM, why))
