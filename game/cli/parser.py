"""The commands' names, options and help."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from game import __version__
from game.assets.languages import OWN_NAMES
from game.cli import arguments, commands
from game.cli.program import BAD_USAGE, PROGRAM
from game.language import either, listed, tr
from game.match.games import BASE_MODE, GAMES
from game.studio.tools import all_tools


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(
            BAD_USAGE, tr("{program}: {mistake} (see --help)", program=self.prog, mistake=message) + "\n"
        )


def build_parser() -> argparse.ArgumentParser:
    about = tr(
        "{games}. With no command, opens the menu.", games=listed(game.title() for game in GAMES.values())
    )
    pack_help = tr("a folder or zip of art, maps and sounds to lay over the default ones")
    usual = tr("default: {value}", value="%(default)s")
    parser = _Parser(prog=PROGRAM, description=about)
    parser.add_argument("--version", action="version", version=f"Harvest Table {__version__}")
    parser.add_argument("--pack", metavar="DIR", type=arguments.path, help=pack_help)
    language_help = tr("{codes}, or one that the pack adds", codes=", ".join(OWN_NAMES))
    parser.add_argument("--language", metavar="CODE", help=language_help)
    _add_speech(parser.add_argument, None)
    parser.set_defaults(run=commands.run_menu)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: commands.Command, summary: str) -> Callable[..., argparse.Action]:
        sub = subparsers.add_parser(name, help=summary, description=summary)
        sub.add_argument(
            "--pack", metavar="DIR", type=arguments.path, default=argparse.SUPPRESS, help=pack_help
        )
        sub.add_argument("--language", metavar="CODE", default=argparse.SUPPRESS, help=language_help)
        sub.set_defaults(run=run)
        return sub.add_argument

    add = command("play", commands.run_play, tr("go straight to the board"))
    add(
        "target",
        metavar="GAME|FILE",
        help=tr("{games}, or a record or save to continue", games=", ".join(GAMES)),
    )
    add("--seats", type=arguments.seats, help=tr("human or a bot for each seat (default: human,normal)"))
    add("--mode", type=str.lower, help=_mode_help())
    add("--seed", type=arguments.seed, metavar="N", help=tr("the same seed gives the same boards and dice"))
    _add_game_options(add)
    _add_speech(add)

    add = command("daily", commands.run_daily, tr("play today’s game, which is the same for everybody"))
    add("game", metavar="GAME", type=str.lower, choices=list(GAMES), help=either(GAMES))
    add("--date", metavar="YYYY-MM-DD", type=arguments.day, help=tr("another day’s game"))
    add("--out", metavar="FILE", type=arguments.output, help=tr("write its opening record instead"))
    _add_speech(add)

    add = command("challenges", commands.run_challenges, tr("list the challenges of the tour"))
    add("--json", action="store_true", help=tr("print a JSON list instead of text"))

    add = command("replay", commands.run_replay, tr("check a record or save, and print its result"))
    add("file", metavar="FILE", type=arguments.path)
    add("--trace", action="store_true", help=tr("print a line of JSON for each position instead"))

    add = command("review", commands.run_review, tr("tell the moments that mattered most in a game"))
    add("file", metavar="FILE", type=arguments.path)
    add("--json", action="store_true", help=tr("print one JSON object, with the chances of winning"))

    add = command("screenshot", commands.run_screenshot, tr("draw the board at a point of a record"))
    add("file", metavar="FILE", type=arguments.path)
    add("--out", metavar="PNG", type=arguments.output, required=True)
    add("--step", metavar="N", type=arguments.whole_number(0), help=tr("how many actions in (default: all)"))
    add("--size", metavar="WxH", type=arguments.size, default="1280x720", help=usual)

    add = command("simulate", commands.run_simulate, tr("play games between bots, and count the wins"))
    add("game", metavar="GAME", type=str.lower, choices=list(GAMES), help=either(GAMES))
    add(
        "--seats",
        type=arguments.bots,
        default="normal,normal",
        help=tr("a bot each (default: {value})", value="%(default)s"),
    )
    add("--games", metavar="N", type=arguments.whole_number(1), default=100, help=usual)
    add("--mode", type=str.lower, default=BASE_MODE, help=_mode_help())
    add("--seed", metavar="N", type=arguments.seed, default=0, help=usual)
    _add_game_options(add)
    add(
        "--jobs", metavar="N", type=arguments.whole_number(1, 256), help=tr("processes (default: one a core)")
    )
    add("--json", action="store_true", help=tr("print one JSON object instead of text"))
    add("--report", metavar="HTML", type=arguments.output, help=tr("also write a page of charts"))
    add(
        "--against",
        metavar="DIR",
        nargs="?",
        const="",
        help=tr("compare with this pack on the same seeds, or with the default one if none is named"),
    )

    add = command(
        "check", commands.run_check, tr("find the mistakes in maps or packs, and list each map's spaces")
    )
    add(
        "paths",
        metavar="PATH",
        type=arguments.path,
        nargs="+",
        help=tr("a map, a challenge, or a pack's folder or zip"),
    )

    add = command("new-pack", commands.run_new_pack, tr("write a starter pack, ready to open in Tiled"))
    add("folder", metavar="DIR", type=arguments.path, help=tr("a new or empty folder"))

    add = command("export-pack", commands.run_export_pack, tr("write a pack as one zip, to send round"))
    add("folder", metavar="DIR", type=arguments.path, help=tr("the pack’s folder"))
    add("zip", metavar="ZIP", type=arguments.path, help=tr("the file to write"))

    add = command("print", commands.run_print, tr("write print-and-play PDFs of the games"))
    add("folder", metavar="DIR", type=arguments.path, help=tr("the folder to write them in"))
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help=usual)
    add("--game", type=str.lower, choices=list(GAMES), help=tr("only this game"))
    add(
        "--pieces",
        metavar="NAMES",
        type=arguments.names,
        default=(),
        help=tr("only these, with commas between them; a wrong name lists the right ones"),
    )
    add("--changed", action="store_true", help=tr("only the pieces that the pack changed"))
    add("--png", action="store_true", help=tr("write each card as a PNG with bleed instead"))

    return parser


def _add_speech(add: Callable[..., argparse.Action], default: str | None = argparse.SUPPRESS) -> None:
    about = tr("speak, or print each utterance as a line of text")
    add("--speech", type=str.lower, choices=("off", "voice", "text"), default=default, help=about)


def _mode_help() -> str:
    others = {game.id: [mode for mode in game.modes if mode != BASE_MODE] for game in GAMES.values()}
    lines = [
        tr("For {game} also: {modes}.", game=game, modes=either(modes))
        for game, modes in others.items()
        if modes
    ]
    return " ".join([tr("{mode} (the default).", mode=BASE_MODE), *lines])


def _add_game_options(add: Callable[..., argparse.Action]) -> None:
    for game, tools in all_tools().items():
        for option in tools.options:
            least, most = option.values[0], option.values[-1]
            limits = tr(
                "For {game}: {least} to {most} (default: {usual}).",
                game=game,
                least=least,
                most=most,
                usual=option.usual,
            )
            add(
                f"--{option.name}",
                metavar="N",
                type=arguments.whole_number(least, most),
                help=f"{option.help()} {limits}",
            )
