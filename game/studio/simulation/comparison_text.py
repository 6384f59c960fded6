"""A comparison in words, for the terminal, the report and the Studio."""

from pathlib import Path
from typing import Any

from msgspec import json

from game.language import Message, tr
from game.studio.pack_changes import Change, Kind
from game.studio.simulation.comparison import Comparison, Difference, Verdict
from game.studio.simulation.summary import summarise
from game.studio.simulation.text import headline

NOTHING = "-"
KINDS: dict[Kind, Message] = {
    "numbers": Message("House numbers and additions"),
    "maps": Message("Maps"),
    "names": Message("Names"),
    "theme": Message("Colours and fonts"),
    "pictures": Message("Pictures"),
    "sounds": Message("Sounds"),
}
VERDICTS: dict[Verdict, Message] = {
    "clear": Message("more than chance"),
    "perhaps": Message("a hint: play more"),
    "chance": Message("could be chance"),
    "same": Message("exactly the same"),
    "too_few": Message("too few games"),
    "one_sided": Message("one pack’s games only"),
}


def comparison_text(comparison: Comparison) -> str:
    changes = [f"  {KINDS[each.kind]()}: {each.name}: {change_words(each)}" for each in comparison.changes]
    paragraphs = [
        [packs_sentence(comparison), headline(summarise(comparison.after))],
        [tr("What changed"), *(changes or [f"  {no_changes()}"])],
    ]
    for id, group in comparison.groups.items():
        rows = [each for each in comparison.differences if each.group == id]
        width = max(len(each.label) for each in rows)
        lines = [group.title]
        for each in rows:
            before, after, change, interval = figures(each, group.shares)
            numbers = f"{before:>7} -> {after:>7}  {change:>7} {interval:<20}"
            lines.append(f"  {each.label:<{width}} {numbers} {VERDICTS[each.verdict]()}")
        paragraphs.append(lines)
    paragraphs.append([conclusion(comparison), tr("The figures in brackets are 95% intervals.")])
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


def packs_sentence(comparison: Comparison) -> str:
    before, after = comparison.titles
    return tr(
        "Before: “{before}”. After: “{after}”. Games with each, on the same seeds: {games:,}.",
        before=before,
        after=after,
        games=comparison.after.plan.games,
    )


def no_changes() -> str:
    return tr("The packs are alike for this game.")


def conclusion(comparison: Comparison) -> str:
    verdicts = [each.verdict for each in comparison.differences]
    if set(verdicts) <= {"same", "one_sided"}:
        return tr("In every game, each figure was exactly the same with both packs.")
    if clear := verdicts.count("clear"):
        return tr("Differences that are more than chance: {clear} of {all}.", clear=clear, all=len(verdicts))
    if {"chance", "perhaps"}.isdisjoint(verdicts):
        return tr("These are too few games to tell a difference from chance.")
    return tr("No difference is clearly more than chance. More games could still show a small one.")


def findings(comparison: Comparison) -> list[str]:
    """A sentence for each clear difference."""
    sentences = []
    for each in comparison.differences:
        if each.verdict == "clear":
            group = comparison.groups[each.group]
            before, after, _, _ = figures(each, group.shares)
            sentences.append(
                tr(
                    "{group}: {label} went from {before} to {after}.",
                    group=group.title,
                    label=each.label,
                    before=before,
                    after=after,
                )
            )
    return sentences


def figures(difference: Difference, shares: bool) -> tuple[str, str, str, str]:
    """Before, after, the change and its interval."""
    form = ".1%" if shares else ".2f"
    sides = difference.before, difference.after
    before, after = (NOTHING if value is None else format(value, form) for value in sides)
    if (change := difference.change) is None or difference.verdict == "same":
        return before, after, "", ""
    mean, low, high = (format(value, f"+z{form}") for value in (change.mean, change.low, change.high))
    return before, after, mean, tr("({low} to {high})", low=low, high=high)


def change_words(change: Change, arrow: str = "->") -> str:
    if isinstance(change.before or change.after, Path):
        return tr("added") if not change.before else tr("changed") if change.after else tr("removed")
    if change.before is None:
        return tr("added: {value}", value=_written(change.after))
    if change.after is None:
        return tr("removed")
    return f"{_written(change.before)} {arrow} {_written(change.after)}"


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_written(each)}" for key, each in value.items()) + " }"
    return json.format(json.encode(value), indent=0).decode()
