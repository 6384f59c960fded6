"""The commands' names, options and help."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from game import __version__
from game.cli import arguments, commands
from game.cli.program import BAD_USAGE, PROGRAM


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message} (see --help)\n")


def build_parser() -> argparse.ArgumentParser:
    about = "Harvest Hoppers and Bunny Farm. With no command, opens the menu."
    pack_help = "a folder or zip of art, maps and sounds to lay over the default ones"
    parser = _Parser(prog=PROGRAM, description=about)
    parser.add_argument("--version", action="version", version=f"Harvest Table {__version__}")
    parser.add_argument("--pack", metavar="DIR", type=arguments.path, help=pack_help)
    parser.set_defaults(run=commands.run_menu)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: commands.Command, summary: str) -> Callable[..., argparse.Action]:
        sub = subparsers.add_parser(name, help=summary, description=summary)
        sub.add_argument(
            "--pack", metavar="DIR", type=arguments.path, default=argparse.SUPPRESS, help=pack_help
        )
        sub.set_defaults(run=run)
        return sub.add_argument

    mode_help = "base (the default), or for hoppers: tadpole, strategic or chaos"

    add = command("play", commands.run_play, "go straight to the board")
    add("target", metavar="GAME|FILE", help="hoppers, bunny, or a record or save to continue")
    add("--seats", type=arguments.seats, help="human or a bot for each seat (default: human,normal)")
    add("--mode", type=str.lower, help=mode_help)
    add("--seed", type=arguments.seed, metavar="N", help="the same seed gives the same town and dice")

    add = command("replay", commands.run_replay, "check a record or save, and print its result")
    add("file", metavar="FILE", type=arguments.path)
    add("--trace", action="store_true", help="print a line of JSON for each position instead")

    add = command("screenshot", commands.run_screenshot, "draw the board at a point of a record")
    add("file", metavar="FILE", type=arguments.path)
    add("--out", metavar="PNG", type=arguments.output, required=True)
    add("--step", metavar="N", type=arguments.whole_number(0), help="how many actions in (default: all)")
    add("--size", metavar="WxH", type=arguments.size, default="1280x720", help="default: %(default)s")

    add = command("simulate", commands.run_simulate, "play games between bots, and count the wins")
    add("game", metavar="GAME", type=str.lower, choices=("hoppers", "bunny"), help="hoppers or bunny")
    add("--seats", type=arguments.bots, default="normal,normal", help="a bot each (default: %(default)s)")
    add("--games", metavar="N", type=arguments.whole_number(1), default=100, help="default: %(default)s")
    add("--mode", type=str.lower, default="base", help=mode_help)
    add("--seed", metavar="N", type=arguments.seed, default=0, help="default: %(default)s")
    add("--jobs", metavar="N", type=arguments.whole_number(1, 256), help="processes (default: one a core)")
    add("--json", action="store_true", help="print one JSON object instead of text")
    add("--report", metavar="HTML", type=arguments.output, help="also write a page of charts")

    add = command(
        "check", commands.run_check, "find the mistakes in maps or packs, and list each map's spaces"
    )
    add("paths", metavar="PATH", type=arguments.path, nargs="+", help="a map, or a pack's folder or zip")

    add = command("new-pack", commands.run_new_pack, "write a starter pack, ready to open in Tiled")
    add("folder", metavar="DIR", type=arguments.path, help="a new or empty folder")

    add = command("print", commands.run_print, "write print-and-play PDFs of both games")
    add("folder", metavar="DIR", type=arguments.path, help="the folder to write them in")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: %(default)s")

    return parser
