"""An award for every seat, for something that it really did."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.language import Message, tr
from game.match.seats import Seat

FOR_TAKING_PART = (
    Message("Good Neighbor"),
    Message("Good Company"),
    Message("Good Sport"),
    Message("Brave Heart"),
    Message("Table Friend"),
    Message("Sunny Spirit"),
)


class Feat(NamedTuple):
    """Something that is counted for each seat, and is kind to say of one whose count is above 0."""

    title: str
    picture: str
    by_seat: Sequence[int]
    fact: Callable[[int], str]
    """It states the count and compares with nobody, so it is true of whoever gets it."""


class Award(NamedTuple):
    title: str
    picture: str
    fact: str


def hand_out(feats: Sequence[Feat], seats: Sequence[Seat], scores: Sequence[int]) -> list[Award]:
    """By seat, all different. The lowest score picks first, and takes the feat in which it did best."""
    left, awards = list(feats), {}
    for seat in sorted(range(len(seats)), key=scores.__getitem__):
        if earned := [feat for feat in left if feat.by_seat[seat] > 0]:
            proud = [feat for feat in earned if feat.by_seat[seat] > 1]  # "Picked 1 plant" is faint praise.
            feat = max(proud or earned, key=lambda feat: feat.by_seat[seat] / max(feat.by_seat))
            left.remove(feat)
            awards[seat] = Award(feat.title, feat.picture, feat.fact(feat.by_seat[seat]))
        else:
            fact = tr("Played beside {name}.", name=seats[seat - 1].name)
            awards[seat] = Award(FOR_TAKING_PART[seat % len(FOR_TAKING_PART)](), "ui/icons/sun", fact)
    return [awards[seat] for seat in range(len(seats))]
