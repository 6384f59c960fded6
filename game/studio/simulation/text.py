"""A simulation's figures in words, for the terminal, the report and the Studio."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict

from game.language import tr
from game.studio.simulation.intervals import Share
from game.studio.simulation.summary import Length, Summary
from game.words import simulation as words
from game.words.games import character_name
from game.words.titles import GAME_NAMES


def summary_text(summary: Summary) -> str:
    headline = tr(
        "{game}, {players} players, mode {mode}, seed {seed}",
        game=GAME_NAMES[summary.game],
        players=len(summary.seats),
        mode=summary.mode,
        seed=summary.seed,
    )
    slowest = [tr("{seconds:.3f} s", seconds=seconds) for seconds in summary.slowest_turn_by_bot]
    lengths = [length_sentence(summary.length)]
    if summary.round_cap:
        lengths.append(
            tr(
                "Games stopped with no winner at the cap of {cap} rounds: {capped:,}.",
                cap=summary.round_cap,
                capped=summary.capped,
            )
        )
    paragraphs = [
        f"{headline}\n{effort_sentence(summary)}",
        *(
            _table(title, {label: _share_text(share) for label, share in shares.items()})
            for title, shares in win_tables(summary).items()
        ),
        "\n".join(lengths),
        _table(
            tr("Slowest whole turn, in processor time"),
            dict(zip(bot_labels(summary.seats), slowest, strict=True)),
        ),
    ]
    return "\n\n".join(paragraphs)


def win_tables(summary: Summary) -> dict[str, dict[str, Share]]:
    """Wins by bot, seat and character: by title, and then by label."""
    return {
        tr("Wins by bot"): dict(zip(bot_labels(summary.seats), summary.by_bot, strict=True)),
        tr("Wins by seat"): {
            tr("Seat {seat}", seat=seat): share for seat, share in enumerate(summary.by_seat)
        },
        words.BY_CHARACTER[summary.game]: {
            character_name(character): share for character, share in summary.by_character.items()
        },
    }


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
    return words.LENGTH[length.unit].format(**asdict(length.average), least=least, most=most)


def _share_text(share: Share) -> str:
    return (
        tr("{rate:6.1%}  (95%: {low:.1%} to {high:.1%})  {wins:,} of {games:,}", **asdict(share))
        if share.games
        else tr("no games")
    )


def _table(title: str, rows: Mapping[str, str]) -> str:
    return "\n".join([title, *(f"  {label:<10} {text}" for label, text in rows.items())])
