"""A target in words."""

from collections.abc import Iterable, Sequence

from game.language import Message, tr, with_commas
from game.ui.widgets import Button, Role, Target

ROLES = {
    Role.BUTTON: Message("button"),
    Role.CHOOSER: Message("chooser"),
    Role.SLIDER: Message("slider"),
    Role.TAB: Message("tab"),
    Role.PICTURE: Message("picture"),
    Role.CARD: Message("card"),
    Role.PLACE: Message("place"),
    Role.PLAYER: Message("player"),
}
"""A text needs no word to say what it is."""
STOPS = tuple(".!?:…。！？：")


def describe(target: Target, among: Sequence[Target] = ()) -> str:
    """Its name, role and state, and then why it cannot be pressed or what its tip adds."""
    name, role, state = target.spoken_name, ROLES.get(target.spoken_role), target.spoken_state
    parts = [name, role() if role else "", "" if state == name else state, _place(target, among)]
    if target.refusal:
        parts.append(tr("unavailable"))
    return sentences([phrases(parts), *_more(target)])


def read_aloud(target: Target) -> str:
    """Only what a child who could read would find there."""
    name, state = target.spoken_name, target.spoken_state
    return sentences([phrases([name, "" if state == name else state]), *_more(target)])


def phrases(parts: Iterable[str]) -> str:
    return with_commas(part.rstrip(".") for part in parts if part)


def sentences(parts: Iterable[str]) -> str:
    """Each line gets a full stop if it lacks one, so that a voice pauses there."""
    lines = (line.strip() for part in parts for line in part.split("\n"))
    return " ".join(line if line.endswith(STOPS) else f"{line}." for line in lines if line)


def _place(target: Target, among: Sequence[Target]) -> str:
    """Where it stands among alternatives, such as tabs. Their ids begin alike, and one of them is chosen."""
    if not isinstance(target, Button) or not isinstance(id := target.id, tuple) or target.scroller:
        return ""
    group = [
        each
        for each in among
        if isinstance(each, Button) and isinstance(each.id, tuple) and each.id[:-1] == id[:-1]
    ]
    if len(group) < 2 or not any(each.on for each in group):
        return ""
    return tr("{number} of {count}", number=[each.id for each in group].index(id) + 1, count=len(group))


def _more(target: Target) -> list[str]:
    lines = dict.fromkeys([target.refusal or "", *target.tip_text().split("\n")])
    return [line for line in lines if line not in target.spoken_name]
