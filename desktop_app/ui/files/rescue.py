"""On quitting, offers to save typed text that could not be written to its usual place."""

from desktop_app.formats.atomic_files import write_file
from desktop_app.ui.dialogs.common import Dialogs
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.jobs import Cancelled
from desktop_app.ui.state.kept_texts import KeptTexts


def ask_about_unwritten(texts: KeptTexts, dialogs: Dialogs) -> None:
    """Return only when each text is on a disk, or the user has let it go."""
    texts.flush()
    for key, text in texts.unwritten().items():
        if key.startswith("rules/"):
            question = tr("The rules that you typed cannot be kept: {cause}.", cause=texts.error)
            suffix = ".toml"
        else:
            question = tr("The code that you pasted cannot be kept: {cause}.", cause=texts.error)
            suffix = ".txt"
        choice = dialogs.choose(question, [tr("Save elsewhere…"), tr("Don't save")])
        if choice == 1:
            continue
        if choice is None:
            raise Cancelled
        name = key.partition("/")[0] + suffix
        if (path := dialogs.file_ending_in(suffix, tr("Save as"), name, f"*{suffix}")) is None:
            raise Cancelled
        write_file(path, text.encode("utf-8", "replace"))
