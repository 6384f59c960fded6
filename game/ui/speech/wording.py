"""A target in words."""

from collections.abc import Hashable, Iterable, Sequence

from game.language import Message, tr, tr_as
from game.ui.widgets import Role, Target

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
MOST_COUNTED = 12
STOPS = tuple(".!?:…。！？：")
CLOSERS = "”“»」』)）"


def describe(target: Target, among: Sequence[Target] = ()) -> str:
    """Its name, role and state, and then why it cannot be pressed or what its tip adds."""
    name, role, state = target.spoken_name, ROLES.get(target.spoken_role), target.spoken_state
    parts = [name, role() if role else "", "" if state == name else state, _place(target, among)]
    if target.refusal:
        parts.append(tr("unavailable"))
    how = tr("Press it for the next value.") if target.spoken_role is Role.CHOOSER and target.ready else ""
    return sentences([phrases(parts), *_more(target), how])


def read_aloud(target: Target) -> str:
    """Only what a child who could read would find there."""
    name, state = target.spoken_name, target.spoken_state
    return sentences([phrases([name, "" if state == name else state]), *_more(target)])


def phrases(parts: Iterable[str]) -> str:
    return tr_as("between spoken phrases", ", ").join(part.rstrip(".。") for part in parts if part)


def sentences(parts: Iterable[str]) -> str:
    """Each line gets a full stop if it lacks one, so that a voice pauses there."""
    lines = (line.strip() for part in parts for line in part.replace(",\n", ", ").split("\n"))
    stop = tr_as("ends a spoken sentence", ".")
    return " ".join(line if line.rstrip(CLOSERS).endswith(STOPS) else line + stop for line in lines if line)


def place_in(index: int, count: int) -> str:
    return tr_as("spoken place in a list", "{number} of {count}", number=index + 1, count=count)


def _place(target: Target, among: Sequence[Target]) -> str:
    """Where it stands among a few alternatives, of which one is chosen. A list builds only some rows."""
    if (kind := _kind(target)) is None:
        return ""
    group = [each for each in among if _kind(each) == kind]
    if not 1 < len(group) <= MOST_COUNTED or not any(each.on for each in group):
        return ""
    if any(each.scroller for each in group) or target not in group:
        return ""
    return place_in(group.index(target), len(group))


def _kind(target: Target) -> Hashable:
    """What alternatives have in common: ids that begin alike, or else being tabs."""
    if isinstance(target.id, tuple):
        return target.id[:-1]
    return target.role if target.role is Role.TAB else None


def _more(target: Target) -> list[str]:
    tip = target.tip_text() if target.spoken is None else target.spoken
    lines = [target.refusal or "", *tip.split("\n")]
    return [line for line in dict.fromkeys(lines) if line not in target.spoken_name]
