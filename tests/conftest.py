import os

# Before Qt is imported: tests never open a window on the user's screen.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("MAZESMITH_TEST_PLATFORM", "offscreen")
