"""Who is tipped in one neighborhood, given each seat's deliveries there."""

from collections.abc import Sequence

FIRST_TIP = 5
SECOND_TIP = 3
TWO_PLAYER_TIPS = {1: 3, 2: 5, 3: 8}


def tips(counts: Sequence[float], day: int) -> tuple[int, ...]:
    """Coins by seat. Half a delivery more stands for winning ties."""
    most, second = sorted(counts, reverse=True)[:2]
    paid: dict[float, int] = {}
    if len(counts) == 2:
        if most > second:
            paid[most] = TWO_PLAYER_TIPS[day]
    elif most > second:
        paid[most] = FIRST_TIP
        if counts.count(second) == 1:
            paid[second] = SECOND_TIP
    elif counts.count(most) == 2:
        paid[most] = SECOND_TIP
    return tuple([paid.get(count, 0) if count else 0 for count in counts])
