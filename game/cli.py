"""The command line.

A command is a function that takes the parsed arguments and the pack, and a few lines in `_parser`.
Each imports what it needs only when it runs, so that the menu opens quickly and only playing needs pygame.
"""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn, TypeAlias

from game import __version__, arguments
from game.assets.pack import Pack
from game.errors import BadInputError

PROGRAM = "harvest-table"
BAD_INPUT, BAD_USAGE, INTERRUPTED, BROKEN_PIPE = 1, 2, 130, 141
PARENT_PROCESS = -1

Command: TypeAlias = Callable[[argparse.Namespace, Pack], int | None]
"""Returns the exit status, or None for success."""


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # Its greeting would land in the middle of our output.
    try:
        status = _run(argv)
        sys.stdout.flush()
    except BadInputError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return BROKEN_PIPE
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        _abandon_output()
        print(f"{PROGRAM}: the disk is full", file=sys.stderr)
        return BAD_INPUT
    return status


def _run(argv: Sequence[str] | None) -> int:
    try:
        args = _parser().parse_args(argv)
    except SystemExit as stop:  # help, the version or a mistake, already printed
        return BAD_USAGE if stop.code else 0
    return args.run(args, _pack(args.pack)) or 0


def _pack(path: Path | None) -> Pack:
    if path is None:
        return Pack()
    from game.assets.pack_files import open_pack

    return open_pack(path)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # as in a windowed executable
            setattr(sys, name, _console().open("w", encoding="utf-8", errors="replace", buffering=1))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may lack the letters of a name.


def _console() -> Path:
    """Windows gives a windowed program no console, but lets it borrow the one that started it."""
    if sys.platform == "win32":
        from ctypes import windll

        if windll.kernel32.AttachConsole(PARENT_PROCESS) or windll.kernel32.GetConsoleCP():
            return Path("CONOUT$")
    return Path(os.devnull)


def _abandon_output() -> None:
    """Python flushes once more on its way out, and would complain then."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message} (see --help)\n")


def _parser() -> argparse.ArgumentParser:
    about = "Harvest Hoppers and Bunny Farm. With no command, opens the menu."
    pack_help = "a folder or zip of art, maps and sounds to lay over the default ones"
    parser = _Parser(prog=PROGRAM, description=about)
    parser.add_argument("--version", action="version", version=f"Harvest Table {__version__}")
    parser.add_argument("--pack", metavar="DIR", type=arguments.path, help=pack_help)
    parser.set_defaults(run=_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Command, summary: str) -> Callable[..., argparse.Action]:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.add_argument(
            "--pack", metavar="DIR", type=arguments.path, default=argparse.SUPPRESS, help=pack_help
        )
        sub.set_defaults(run=run)
        return sub.add_argument

    mode_help = "base (the default), or for hoppers: tadpole, strategic or chaos"

    add = command("play", _play, "go straight to the board")
    add("target", metavar="GAME|FILE", help="hoppers, bunny, or a record or save to continue")
    add("--seats", type=arguments.seats, help="human or a bot for each seat (default: human,normal)")
    add("--mode", type=str.lower, help=mode_help)
    add("--seed", type=arguments.seed, metavar="N", help="the same seed gives the same town and dice")

    add = command("replay", _replay, "check a record or save, and print its result")
    add("file", metavar="FILE", type=arguments.path)
    add("--trace", action="store_true", help="print a line of JSON for each position instead")

    add = command("screenshot", _screenshot, "draw the board at a point of a record")
    add("file", metavar="FILE", type=arguments.path)
    add("--out", metavar="PNG", type=arguments.output, required=True)
    add("--step", metavar="N", type=arguments.whole_number(0), help="how many actions in (default: all)")
    add("--size", metavar="WxH", type=arguments.size, default="1280x720", help="default: %(default)s")

    add = command("simulate", _simulate, "play games between bots, and count the wins")
    add("game", metavar="GAME", type=str.lower, choices=("hoppers", "bunny"), help="hoppers or bunny")
    add("--seats", type=arguments.bots, default="normal,normal", help="a bot each (default: %(default)s)")
    add("--games", metavar="N", type=arguments.whole_number(1), default=100, help="default: %(default)s")
    add("--mode", type=str.lower, default="base", help=mode_help)
    add("--seed", metavar="N", type=arguments.seed, default=0, help="default: %(default)s")
    add("--jobs", metavar="N", type=arguments.whole_number(1, 256), help="processes (default: one a core)")
    add("--json", action="store_true", help="print one JSON object instead of text")
    add("--report", metavar="HTML", type=arguments.output, help="also write a page of charts")

    add = command("check", _check, "find the mistakes in maps or packs, and list each map's spaces")
    add("paths", metavar="PATH", type=arguments.path, nargs="+", help="a map, or a pack's folder or zip")

    add = command("new-pack", _new_pack, "write a starter pack, ready to open in Tiled")
    add("folder", metavar="DIR", type=arguments.path, help="a new or empty folder")

    add = command("print", _print, "write print-and-play PDFs of both games")
    add("folder", metavar="DIR", type=arguments.path, help="the folder to write them in")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: %(default)s")

    return parser


def _menu(args: argparse.Namespace, pack: Pack) -> None:
    from game.scenes.launch import open_window

    open_window(pack, None)


def _play(args: argparse.Namespace, pack: Pack) -> None:
    from game.match.record import read_record
    from game.rules.games import BASE_MODE, GAMES
    from game.studio.new_game import deal_seats, fresh_seed, new_record

    game, file = args.target.lower(), arguments.path(args.target)
    if game in GAMES:
        seed = fresh_seed() if args.seed is None else args.seed
        seats = deal_seats(game, args.seats or [None, "normal"], seed)
        record = new_record(
            pack if args.pack else _remembered_pack(), game, seats, args.mode or BASE_MODE, seed
        )
    elif not os.path.lexists(file):
        raise BadInputError(f"{args.target} is neither a game (hoppers or bunny) nor a file")
    elif (args.seats, args.mode, args.seed) != (None, None, None):
        raise BadInputError(f"--seats, --mode and --seed are for a new game; {file} has its own")
    else:
        record = read_record(file)

    from game.scenes.launch import open_window

    # By its file, so that an autosave goes on in place. A pipe cannot be read twice.
    open_window(pack, file if game not in GAMES and file.is_file() else record)


def _remembered_pack() -> Pack:
    """The one that the window is going to open, so that a new game has its maps and numbers."""
    from game.studio.remembered_pack import remembered_pack
    from game.ui.settings import load_settings

    settings, notice = load_settings()
    if notice:
        print(f"{PROGRAM}: {notice}", file=sys.stderr)
    return remembered_pack(settings)[0]


def _replay(args: argparse.Namespace, pack: Pack) -> None:
    import json

    from game.match.match import Match
    from game.match.progress import standings
    from game.match.record import read_record
    from game.match.trace import trace

    record = read_record(args.file)
    if args.trace:
        for line in trace(record):
            print(json.dumps(line))
    else:
        print(standings(Match(record)))


def _screenshot(args: argparse.Namespace, pack: Pack) -> None:
    from game.match.record import read_record

    record = read_record(args.file)
    if args.step is not None and args.step > len(record.actions):
        raise BadInputError(f"{args.file}: --step must be 0 to {len(record.actions)}, not {args.step}")
    if os.path.realpath(args.out) == os.path.realpath(args.file):
        raise BadInputError(f"{args.file}: --out would put the picture in place of this game")

    from game.scenes.screenshot import screenshot

    screenshot(pack, record, args.out, args.step, args.size)


def _simulate(args: argparse.Namespace, pack: Pack) -> int:
    from game.studio.simulation.plan import Plan
    from game.studio.simulation.terminal import simulate_in_terminal

    plan = Plan(args.game, args.seats, args.games, args.mode, args.seed)
    completed = simulate_in_terminal(pack, plan, args.jobs, args.json, args.report)
    return 0 if completed else INTERRUPTED


def _check(args: argparse.Namespace, pack: Pack) -> int:
    from game.rules.hexes import notation
    from game.studio.check.run import check

    report = check(args.paths, pack)
    for path, board in report.boards.items():
        if args.paths != [path]:
            print(f"{path}:")
        for place, plot in sorted(board.plots.items()):
            print(notation(place), plot.kind)
    for finding in report.findings():
        print(finding, file=sys.stderr)
    if not (report.boards or report.mistakes):
        print(report.summary())
    return BAD_INPUT if report.mistakes else 0


def _new_pack(args: argparse.Namespace, pack: Pack) -> None:
    from game.studio.starter_pack import write_starter_pack
    from game.words.packs import STARTED

    write_starter_pack(args.folder)
    print(STARTED.format(path=args.folder))


def _print(args: argparse.Namespace, pack: Pack) -> None:
    from game.studio.printing import print_sheets

    for path in print_sheets(pack, args.folder, args.paper):
        print(path)
