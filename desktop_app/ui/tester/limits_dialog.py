"""The limits that a program is tested under, and how it is built."""

from pathlib import Path

from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit, QPushButton

from desktop_app.runner.process import Limits
from desktop_app.runner.source import Recipe
from desktop_app.ui.dialogs.common import ChoiceDialog, Dialogs, run_dialog
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.widgets import Label, NumberBox, row
from desktop_app.ui.state.program import ProgramChoice


def _line(name: str, text: str, example: str) -> QLineEdit:
    line = QLineEdit(text, placeholderText=example)
    line.setAccessibleName(name)
    line.setMinimumWidth(220)
    return line


class LimitsDialog(ChoiceDialog):
    def __init__(self, dialogs: Dialogs, program: ProgramChoice) -> None:
        self._dialogs, limits, recipe = dialogs, program.limits, program.recipe
        self.time = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=600, value=limits.seconds)
        self.time.setAccessibleName(tr("Time for one case, in seconds"))
        self.memory = NumberBox(tr("Memory, in MB"), 16, 65_536, limits.memory_megabytes)
        self.output = NumberBox(tr("Output, in MB"), 1, 1024, limits.output_megabytes)
        self.seconds = NumberBox(
            tr("Look for a failure for, in seconds"), 1, 86_400, program.seconds
        )
        self.tool = _line(tr("Compiler"), str(program.tool or ""), tr("The one on the PATH"))
        self.browse = QPushButton(tr("Browse…"), autoDefault=False)
        self.options = _line(tr("More compiler options"), recipe.options, "-I /path/to/ac-library")
        self.build = _line(tr("Build command"), recipe.build, "rustc -O {source}")
        self.run = _line(tr("Run command"), recipe.run, "./main")
        form = QFormLayout()
        for field in (self.time, self.memory, self.output, self.seconds):
            form.addRow(field.accessibleName(), field)
        if language := program.language:
            form.addRow(
                tr("Compiler ({tool})", tool=language.tools[0]), row(self.tool, self.browse)
            )
            form.addRow(self.options.accessibleName(), self.options)
        form.addRow(Label(tr("For another language, or your own way of building:"), "muted"))
        for line in (self.build, self.run):
            form.addRow(line.accessibleName(), line)
        super().__init__(dialogs.parent, tr("Limits and compiler"), [form], {1: tr("Apply")})
        self.browse.clicked.connect(self._browse)

    def _browse(self) -> None:
        if path := self._dialogs.file_to_open(tr("Compiler"), ""):
            self.tool.setText(str(path))


def ask_limits(dialogs: Dialogs, program: ProgramChoice) -> None:
    dialog = LimitsDialog(dialogs, program)
    if run_dialog(dialog):
        tool = dialog.tool.text().strip().strip('"')  # Windows's "Copy as path" adds quotes.
        program.set_up(
            Limits(dialog.time.value(), dialog.memory.value(), dialog.output.value()),
            dialog.seconds.value(),
            Path(tool) if tool else None,
            Recipe(*(line.text().strip() for line in (dialog.options, dialog.build, dialog.run))),
        )
