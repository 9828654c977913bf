"""The command line's grammar. Scripts rely on it, so it only ever grows."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence

from desktop_app.cli import commands
from desktop_app.problems import PROBLEMS
from desktop_app.search.about import version_line

_DESCRIPTION = """\
Draw, solve and export the state-space grid mazes of online judges.

With no command, `mazesmith [FILE]` opens the window."""


def parse(arguments: Sequence[str]) -> Namespace:
    parser = ArgumentParser(
        prog="mazesmith", description=_DESCRIPTION, formatter_class=RawDescriptionHelpFormatter
    )
    parser.add_argument("--version", action="version", version=version_line())
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (summary, describe) in _COMMANDS.items():
        describe(subparsers.add_parser(name, help=summary, description=summary))

    opens_window = len(arguments) <= 1 and not any(
        word in _COMMANDS or word.startswith("-") for word in arguments
    )
    if opens_window:
        return Namespace(run=commands.window, file=arguments[0] if arguments else None)
    return parser.parse_args(arguments)


def _add_input(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--problem", choices=PROBLEMS, metavar="ID", help="needed only if the file leaves it open"
    )
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="judge input or a .maze document (default: standard input)",
    )


def _solve(parser: ArgumentParser) -> None:
    _add_input(parser)
    parser.add_argument("--json", action="store_true", help="also give each route, as JSON")
    parser.set_defaults(run=commands.solve)


def _export(parser: ArgumentParser) -> None:
    _add_input(parser)
    parser.add_argument(
        "-o", dest="out", metavar="OUT", help="write here; a document if it ends in .maze"
    )
    parser.set_defaults(run=commands.export)


def _render(parser: ArgumentParser) -> None:
    _add_input(parser)
    parser.add_argument("--case", type=int, default=1, metavar="N", help="counted from 1")
    parser.add_argument("-o", dest="out", metavar="OUT", required=True, help="a .png or .svg file")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--no-route", action="store_true", help="draw the maze alone")
    what.add_argument("--layers", action="store_true", help="draw one small maze for each mode")
    parser.set_defaults(run=commands.render)


def _problems(parser: ArgumentParser) -> None:
    parser.set_defaults(run=commands.problems)


_COMMANDS = {
    "solve": ("print what the judge expects", _solve),
    "export": ("write clean judge input", _export),
    "render": ("draw a case with its route", _render),
    "problems": ("list the problem types", _problems),
}
