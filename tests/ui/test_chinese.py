import re
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel, QListView, QWidget

import translations
from desktop_app.ui import i18n
from desktop_app.ui.workspace import Workspace
from tests.helpers import every_problem
from tests.ui.user import texts

# Names, keys, and the one menu that is meant for readers of either language.
STAYS_IN_LATIN = {
    "Mazesmith",
    "English",
    "Language",
    "Ctrl",
    "Shift",
    "Backspace",
    "Java",
    "Python",
}


@pytest.fixture
def chinese(qapp):
    assert len(i18n.install("zh_CN")) == 2
    yield
    i18n.install("en")


def fields(template):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(template) if name)


def test_every_string_is_translated_and_compiled(chinese):
    known = translations.translations_in(translations.CATALOGUE)
    assert sorted(known) == translations.templates(), "run packaging/translations.py"
    assert [template for template, text in known.items() if not text] == []
    for template, text in known.items():
        assert fields(text) == fields(template), template
        assert QCoreApplication.translate(i18n.CONTEXT, template) == text, "the .qm is stale"


@every_problem
def test_no_english_is_left_in_the_window_but_the_judge_s(chinese, new_user, problem):
    user = new_user()
    user.choose_problem(problem.id)
    user.answer()
    window, output = user.window, user.panels.solver_panel.output
    shown = [
        each.text() for kind in (QAction, QAbstractButton) for each in window.findChildren(kind)
    ]
    shown += [label.text() for label in window.findChildren(QLabel) if label is not output]
    shown += [widget.accessibleName() for widget in window.findChildren(QWidget)]
    shown += [text or "" for view in window.findChildren(QListView) for text in texts(view)]
    assert set(re.findall(r"[A-Za-z][a-z]{2,}", " ".join(shown))) <= STAYS_IN_LATIN
    assert output.text().isascii()


def test_qt_s_file_dialog_is_translated(chinese, qtbot):
    dialog = QFileDialog(options=QFileDialog.Option.DontUseNativeDialog)
    qtbot.addWidget(dialog)
    labels = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert ("文件类型" in labels, re.findall("[a-z]+", labels)) == (True, [])


def test_errors_are_translated(chinese, new_user, script, monkeypatch, tmp_path):
    user = new_user()
    monkeypatch.setattr(user.parts.dialogs, "error", lambda m: script.questions.append(i18n.say(m)))
    user.paste("2 2/ST/.")
    assert "第 3 行：每行应有 2 格" in script.questions[0]
    user.window.open(tmp_path / "none.in")
    assert script.questions[1].endswith("文件或文件夹不存在")


@pytest.mark.parametrize(
    ("system", "choice", "is_chinese"),
    [("zh_CN", "", True), ("zh_CN", "en", False), ("en_US", "system", False)],
)
def test_the_language_follows_the_system_unless_chosen(
    qapp, monkeypatch, system, choice, is_chinese
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    i18n.install(choice)
    word = i18n.tr("Save")
    i18n.install("en")
    assert (word == "保存") == is_chinese


def test_the_menu_changes_the_language_at_once_and_loses_nothing(user):
    def choose(language, solve):
        user.window.commands[f"language_{language}"].trigger()
        user.qtbot.waitUntil(lambda: solve in user.window.commands["solve"].text())
        user.qtbot.waitUntil(lambda: len(user.window.findChildren(Workspace)) == 1)
        assert user.parts.storage.text("language") == language

    user.have("hdu1180", "S.T")
    user.drag((0, 1))
    try:
        choose("zh_CN", "求解")
        user.keys("Ctrl+Z")
        assert (user.rows, user.answer()) == ("S.T", "2 分钟")
    finally:
        choose("en", "Solve")
    user.drag((0, 1))
    assert (user.rows, user.answer()) == ("S*T", "No route")
