"""What each command does.

Each imports what it needs only when it runs, so that the menu opens quickly and only playing needs pygame.
"""

import argparse
import os
import sys
from collections.abc import Callable
from typing import TypeAlias

from game.assets.pack import Pack
from game.cli import arguments
from game.cli.program import BAD_INPUT, INTERRUPTED, PROGRAM
from game.errors import BadInputError
from game.language import Language, either, speaking, tr
from game.match.games import BASE_MODE, GAMES
from game.studio.tools import all_tools, tools_of

Command: TypeAlias = Callable[[argparse.Namespace, Pack], int | None]
"""Returns the exit status, or None for success."""


def run_menu(args: argparse.Namespace, pack: Pack) -> None:
    from game.scenes.launch import open_window

    open_window(pack, None, args.speech, args.language)


def run_play(args: argparse.Namespace, pack: Pack) -> None:
    from game.match.record import read_record
    from game.studio.new_game import deal_seats, fair_seed, new_record

    game, file = args.target.lower(), arguments.path(args.target)
    if game in GAMES:
        bots = args.seats or [None, "normal"]
        seed = fair_seed(game, bots) if args.seed is None else args.seed
        seats = deal_seats(game, bots, seed)
        played_with = pack if args.pack else _remembered_pack()
        _give_notices(played_with, game)
        record = new_record(
            played_with,
            game,
            seats,
            args.mode or BASE_MODE,
            seed,
            (),
            **_options(args),
        )
    elif not os.path.lexists(file):
        raise BadInputError(
            tr("{name} is neither a game ({games}) nor a file", name=args.target, games=either(GAMES))
        )
    elif (args.seats, args.mode, args.seed) != (None, None, None):
        raise BadInputError(
            tr("--seats, --mode and --seed are for a new game; {path} has its own", path=file)
        )
    elif options := _options(args):
        raise BadInputError(
            tr("--{option} is for a new game; {path} has its own", option=min(options), path=file)
        )
    else:
        record = read_record(file)

    from game.scenes.launch import open_window

    # By its file, so that an autosave goes on in place. A pipe cannot be read twice.
    open_window(pack, file if game not in GAMES and file.is_file() else record, args.speech, args.language)


def _give_notices(pack: Pack, game: str) -> None:
    for mistake in tools_of(game).unfinished_maps(pack).values():
        print(f"{PROGRAM}:", tr("An unfinished map is left out: {problem}", problem=mistake), file=sys.stderr)


def _options(args: argparse.Namespace) -> dict[str, int]:
    """Those of the games' own options that were given."""
    names = (option.name for tools in all_tools().values() for option in tools.options)
    return {name: value for name in names if (value := getattr(args, name)) is not None}


def _remembered_pack() -> Pack:
    """The one that the window is going to open, so that a new game has its maps and numbers."""
    from game.studio.remembered_pack import remembered_pack
    from game.ui.settings import load_settings

    settings, notice = load_settings()
    if notice:
        print(f"{PROGRAM}: {notice}", file=sys.stderr)
    return remembered_pack(settings)[0]


def run_daily(args: argparse.Namespace, pack: Pack) -> None:
    from datetime import date

    from game.studio.daily_game import daily_record, unfinished_daily, write_daily

    day = args.date or date.today()
    if args.out:
        with speaking(Language()):
            write_daily(args.game, day, args.out)
    else:
        from game.scenes.launch import open_window

        open_window(
            pack, unfinished_daily(args.game, day) or daily_record(args.game, day), args.speech, args.language
        )


def run_challenges(args: argparse.Namespace, pack: Pack) -> None:
    """A damaged one is named, and the others are still listed."""
    import json

    from game.tour.challenge import load_tour
    from game.tour.listing import as_json, as_line

    challenges, problems = load_tour(pack)
    if args.json:
        print(json.dumps([as_json(challenge) for challenge in challenges], indent=2))
    else:
        print("\n".join(map(as_line, challenges)))
    for problem in problems:
        print(f"{PROGRAM}: {problem}", file=sys.stderr)


def run_replay(args: argparse.Namespace, pack: Pack) -> None:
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


def run_review(args: argparse.Namespace, pack: Pack) -> None:
    import json

    from game.coach.review import review
    from game.coach.telling import as_json, as_text
    from game.match.match import Match
    from game.match.record import read_record

    match = Match(read_record(args.file))
    if GAMES[match.game].coach is None:
        raise BadInputError(tr("{path}: {game} has no coach", path=args.file, game=GAMES[match.game].title()))
    found = review(match)
    print(json.dumps(as_json(match, found)) if args.json else as_text(match, found))


def run_screenshot(args: argparse.Namespace, pack: Pack) -> None:
    from game.match.record import read_record

    record = read_record(args.file)
    if args.step is not None and args.step > len(record.actions):
        raise BadInputError(
            tr(
                "{path}: --step must be 0 to {most}, not {step}",
                path=args.file,
                most=len(record.actions),
                step=args.step,
            )
        )
    if os.path.realpath(args.out) == os.path.realpath(args.file):
        raise BadInputError(tr("{path}: --out would put the picture in place of this game", path=args.file))

    from game.scenes.screenshot import screenshot

    for problem in screenshot(pack, record, args.out, args.step, args.size):
        _warn_of_stand_in(problem)


def _warn_of_stand_in(problem: str) -> None:
    print(f"{PROGRAM}:", tr("{problem}\nThe default picture stands in.", problem=problem), file=sys.stderr)


def run_simulate(args: argparse.Namespace, pack: Pack) -> int:
    from game.studio.simulation.plan import Plan
    from game.studio.simulation.terminal import compare_in_terminal, simulate_in_terminal

    plan = Plan(args.game, args.seats, args.games, args.mode, args.seed, _options(args))
    _give_notices(pack, args.game)
    if args.against is None:
        completed = simulate_in_terminal(pack, plan, args.jobs, args.json, args.report)
    else:
        from game.assets.pack_files import open_pack

        before = open_pack(arguments.path(args.against)) if args.against else Pack()
        _give_notices(before, args.game)
        completed = compare_in_terminal(before, pack, plan, args.jobs, args.json, args.report)
    return 0 if completed else INTERRUPTED


def run_check(args: argparse.Namespace, pack: Pack) -> int:
    from game.studio.check.run import check

    report = check(args.paths, pack)
    for path, listing in report.boards.items():
        if args.paths != [path]:
            print(f"{path}:")
        print("\n".join(listing))
    for finding in report.findings():
        print(finding, file=sys.stderr)
    if not (report.boards or report.mistakes):
        print(report.summary())
    return BAD_INPUT if report.mistakes else 0


def run_new_pack(args: argparse.Namespace, pack: Pack) -> None:
    from game.studio.starter_pack import write_starter_pack

    write_starter_pack(args.folder)
    print(tr("Started a pack in {path}. Its README.txt says what to try first.", path=args.folder))


def run_export_pack(args: argparse.Namespace, pack: Pack) -> None:
    from game.assets.pack_files import open_pack
    from game.studio.pack_export import export_pack

    if args.zip.suffix.lower() != ".zip":
        raise BadInputError(tr("{path}: the name must end in .zip", path=args.zip))
    print(export_pack(open_pack(args.folder), args.zip))


def run_print(args: argparse.Namespace, pack: Pack) -> None:
    from game.studio.printing import Selection, print_sheets

    selection = Selection(args.game, args.pieces, args.changed, args.png)
    for game in selection.print_sets:
        _give_notices(pack, game.id)
    for path in print_sheets(pack, args.folder, args.paper, _warn_of_stand_in, selection):
        print(path)
