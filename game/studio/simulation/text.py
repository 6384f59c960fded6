"""A simulation's figures in words, for the terminal, the report and the Studio."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict

from game.language import Message, listed, tr, tr_count
from game.match.games import GAMES
from game.studio.simulation.intervals import Share
from game.studio.simulation.summary import Length, Summary
from game.studio.tools import tools_of

AVERAGE_LENGTH = {"turns": Message("Turns a game"), "rounds": Message("Rounds a game")}
LENGTH = {
    "turns": Message("Length: {mean:.1f} turns (95%: {low:.1f} to {high:.1f}), from {least} to {most}."),
    "rounds": Message("Length: {mean:.1f} rounds (95%: {low:.1f} to {high:.1f}), from {least} to {most}."),
}


def summary_text(summary: Summary) -> str:
    slowest = [tr("{seconds:.3f} s", seconds=seconds) for seconds in summary.slowest_turn_by_bot]
    lengths = [length_sentence(summary.length)]
    if summary.round_cap:
        lengths.append(capped_sentence(summary))
    paragraphs = [
        f"{headline(summary)}\n{effort_sentence(summary)}",
        *(
            _table(title, {label: _share_text(share) for label, share in shares.items()})
            for title, shares in win_tables(summary)
        ),
        "\n".join(lengths),
        _table(
            tr("Slowest whole turn, in processor time"),
            dict(zip(bot_labels(summary.seats), slowest, strict=True)),
        ),
    ]
    return "\n\n".join(paragraphs)


def headline(summary: Summary) -> str:
    blanks = {"game": GAMES[summary.game].title(), "mode": summary.mode, "seed": summary.seed}
    options = tools_of(summary.game).options
    labels = [each.label(summary.options[each.name]) for each in options if each.name in summary.options]
    if not labels:
        return tr_count(
            "{game}, {count} player, mode {mode}, seed {seed}",
            "{game}, {count} players, mode {mode}, seed {seed}",
            len(summary.seats),
            **blanks,
        )
    return tr_count(
        "{game}, {count} player, mode {mode}, seed {seed}, {options}",
        "{game}, {count} players, mode {mode}, seed {seed}, {options}",
        len(summary.seats),
        options=listed(labels),
        **blanks,
    )


def win_tables(summary: Summary) -> list[tuple[str, dict[str, Share]]]:
    """Wins by bot, by seat and by character: each a title, and shares by label."""
    seats = {tr("Seat {seat}", seat=seat): share for seat, share in enumerate(summary.by_seat)}
    characters = {
        GAMES[summary.game].character_name(who): share for who, share in summary.by_character.items()
    }
    return [
        (tr("Wins by bot"), dict(zip(bot_labels(summary.seats), summary.by_bot, strict=True))),
        (tr("Wins by seat"), seats),
        (tools_of(summary.game).tally.wins_title(), characters),
    ]


def capped_sentence(summary: Summary) -> str:
    return tr(
        "Games stopped with no winner at the cap of {cap} rounds: {capped:,}.",
        cap=summary.round_cap,
        capped=summary.capped,
    )


def stopped_sentence(played: int, planned: int, wanted_report: bool) -> str:
    if wanted_report:
        return tr_count(
            "Stopped after {played:,} of {count:,} game. No report was written.",
            "Stopped after {played:,} of {count:,} games. No report was written.",
            planned,
            played=played,
        )
    return tr_count(
        "Stopped after {played:,} of {count:,} game.",
        "Stopped after {played:,} of {count:,} games.",
        planned,
        played=played,
    )


def bot_labels(levels: Sequence[str]) -> list[str]:
    return [
        tr("{level} #{number}", level=level, number=levels[: index + 1].count(level))
        if levels.count(level) > 1
        else level
        for index, level in enumerate(levels)
    ]


def effort_sentence(summary: Summary) -> str:
    return tr(
        "Games: {games:,}. Actions: {actions:,}. Seconds: {seconds:.1f}.",
        games=summary.games,
        actions=summary.actions,
        seconds=summary.seconds,
    )


def length_sentence(length: Length) -> str:
    least, most = min(length.games_by_length), max(length.games_by_length)
    return LENGTH[length.unit](**asdict(length.average), least=least, most=most)


def _share_text(share: Share) -> str:
    return (
        tr("{rate:6.1%}  (95%: {low:.1%} to {high:.1%})  {wins:,} of {games:,}", **asdict(share))
        if share.games
        else tr("no games")
    )


def _table(title: str, rows: Mapping[str, str]) -> str:
    return "\n".join([title, *(f"  {label:<10} {text}" for label, text in rows.items())])
