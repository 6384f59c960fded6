"""A lower goal, open hands, and carrots to start with."""

from typing import ClassVar

from game.bots.bunny.surveyed import SURVEY
from game.language import tr, tr_count
from game.match.family_options import Choice, FamilyOptions
from game.rules.bunny.cards import WINNING_SCORE


class BunnyOptions(FamilyOptions):
    choices: ClassVar = {
        "goal": Choice(range(6, WINNING_SCORE + 1, 2), WINNING_SCORE, 8),
        "open_hands": Choice((False, True), False, True),
    }
    survey = SURVEY
    money = "bunny/farm/carrot"

    def words(self, option: str, value: int) -> str:
        if option == "goal":
            return tr("First to {goal} points", goal=value)
        return tr("Open hands, for all to see") if value else tr("Hands stay secret")

    def amount_words(self, amount: int) -> str:
        return tr_count("{count} carrot", "{count} carrots", amount)
