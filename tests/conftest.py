import os
import sys

# Before Qt is imported: tests never open a window on the user's screen.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("MAZESMITH_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # Offscreen, Qt finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
