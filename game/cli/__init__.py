"""The command line. A command is a function in `commands`, and a few lines in `parser`."""

import errno
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import game.games  # noqa: F401 - registers them
from game.assets.languages import load_language, nearest, offered
from game.assets.pack import Pack
from game.cli.program import BAD_INPUT, BAD_USAGE, BROKEN_PIPE, INTERRUPTED, PROGRAM
from game.cli.streams import abandon_output, prepare_streams
from game.errors import BadInputError
from game.language import ENGLISH, Language, either, tr, use_language


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # Its greeting would land in the middle of our output.
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except BadInputError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        abandon_output()
        return BROKEN_PIPE
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        abandon_output()
        print(tr("{program}: the disk is full", program=PROGRAM), file=sys.stderr)
        return BAD_INPUT
    return status


def _run(argv: Sequence[str]) -> int:
    if not argv:
        _open_menu()
        return 0
    from game.cli.parser import build_parser

    try:
        args = build_parser().parse_args(argv)
    except SystemExit as stop:  # help, the version or a mistake, already printed
        return BAD_USAGE if stop.code else 0
    pack = _pack(args.pack)
    if args.language is not None or pack.own:  # A pack may rename things.
        language = _language(ENGLISH if args.language is None else args.language, pack)
        for_a_script = getattr(args, "json", False) or getattr(args, "trace", False)
        if not for_a_script or getattr(args, "report", None):  # A simulation's JSON holds only ids.
            use_language(language)
    return args.run(args, pack) or 0


def _open_menu() -> None:
    """A double click waits for no parser."""
    from game.scenes.launch import open_window

    open_window(Pack(), None)


def _language(wanted: str, pack: Pack) -> Language:
    if (code := nearest(wanted, pack)) is None:
        raise BadInputError(
            tr("--language is one of {codes}, not '{text}'", codes=either(offered(pack)), text=wanted)
        )
    language, problems = load_language(code, pack)
    for problem in problems:
        print(f"{PROGRAM}: {problem}", file=sys.stderr)
    return language


def _pack(path: Path | None) -> Pack:
    if path is None:
        return Pack()
    from game.assets.pack_files import open_pack

    return open_pack(path)
