import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from desktop_app.ui.help import pages
from desktop_app.ui.help.help_window import HelpWindow
from desktop_app.ui.shell.app import Desktop
from desktop_app.ui.shell.commands import Command
from desktop_app.ui.state.view import Side

PAGES = sorted(path.name for path in pages.FOLDER.glob("*.md"))
TRANSLATED = sorted(f"zh-CN/{path.name}" for path in pages.CHINESE.glob("*.md"))


def test_help_has_every_page_that_is_for_users():
    assert {*pages.TITLES} ^ {*PAGES} == {"README.md", "architecture.md", pages.SHORTCUTS}


@pytest.mark.parametrize("name", [*PAGES, *TRANSLATED, "../README.md"])
def test_every_link_and_picture_of_the_manual_leads_somewhere(name):
    page = pages.FOLDER / name
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            assert anchor in pages.anchors_in(path), target


@pytest.mark.slow
def test_the_manual_is_read_followed_and_searched_offline(user):
    user.keys("F1")
    window = user.window.findChild(HelpWindow)
    assert window.browser.toPlainText().startswith("Editing")
    window.browser.anchorClicked.emit(QUrl("testing.md#classic-mistakes"))
    assert window.browser.textCursor().block().text() == "Classic mistakes"
    assert window.browser.verticalScrollBar().value() > 0
    user.click(window.back)
    assert (window.page_name, window.back.isEnabled()) == ("editing.md", False)
    QTest.keyClicks(window.search, "verifyproblem")
    assert window.browser.textCursor().selectedText() == "verifyproblem"
    assert window.contents.isRowHidden(0)
    QTest.keyClicks(window.search, " zzz")
    assert window.browser.toPlainText() == "No page has these words."
    assert not re.search("<!--|<br>", pages.page("problems.md"))
    assert "(../resources" not in pages.page("problem-files.md")


@pytest.mark.slow
def test_help_opens_at_the_job_under_way_and_lists_every_shortcut(user):
    user.keys("F4")
    user.window.commands[Command.MANUAL].trigger()
    window = user.window.findChild(HelpWindow)
    assert window.page_name == "problem-files.md"
    user.window.commands[Command.SHORTCUTS].trigger()
    assert user.window.findChildren(HelpWindow) == [window]
    listed = window.browser.toPlainText().replace(",", " ").split()
    keys = [QKeySequence(key) for each in Command for key in each.value.keys.split("; ") if key]
    assert {key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys} <= set(listed)


@pytest.mark.slow
def test_only_a_first_start_has_the_line_of_three_things(new_user, storage):
    def start():
        desktop = Desktop(storage)
        desktop.start()
        return new_user(desktop.windows[0])

    first = start()
    links = first.panels.welcome.links
    assert [each.text() for each in links] == [
        "Draw and solve",
        "Test my program",
        "Add my problem",
    ]
    first.click(links[1])
    first.click(links[0])
    assert first.state.view.side is Side.ANSWER
    first.click(links[1])
    assert (first.state.view.side, first.panels.welcome.isVisible()) == (Side.PROGRAM, True)
    assert not start().panels.welcome.isVisible()
