import io
import sys

import pytest

from desktop_app.cli.main import main


@pytest.fixture
def run(monkeypatch, capsysbinary):
    """Run the command in this process; gives its status, output and standard error."""

    def run(*arguments, stdin=""):
        data = stdin.replace("/", "\n").encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        out, err = capsysbinary.readouterr()
        return status, out.decode(), err.decode()

    return run
