"""Every legal town of a few boards, listed in full, to hold the town planner's search against."""

from itertools import permutations

from game.rules.hoppers.layout import RING, lay_out, obeys_farm_rule


def legal_orders(boards, count):
    """Every way to choose and order `count` boards that obeys the Farm rule, as indexes into `boards`."""
    indexes = range(len(boards))
    # A rim hex touches at most one other board, so the rule can be judged seam by seam.
    good_seams = {
        (left, right)
        for left, right in permutations(indexes, 2)
        if obeys_farm_rule(lay_out([boards[left], boards[right]]))
    }
    return [order for order in permutations(indexes, count) if good_seams.issuperset(_seams(order))]


def _seams(order):
    closed = len(order) == RING
    return zip(order, order[1:] + order[:1] if closed else order[1:], strict=False)
