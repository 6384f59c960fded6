"""A shorter festival, and coins to start with."""

from typing import ClassVar

from game.bots.hoppers.surveyed import SURVEY
from game.language import tr_count
from game.match.family_options import Choice, FamilyOptions
from game.rules.hoppers.setup import DAY_COUNTS, DAYS


class HoppersOptions(FamilyOptions):
    choices: ClassVar = {"days": Choice(DAY_COUNTS, DAYS, 1)}
    survey = SURVEY
    money = "ui/icons/coin"

    def words(self, option: str, value: int) -> str:
        return tr_count("Play for {count} day", "Play for {count} days", value)

    def amount_words(self, amount: int) -> str:
        return tr_count("{count} coin", "{count} coins", amount)
