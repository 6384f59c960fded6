"""The one-line reason that goes with a hint."""

from game.bots.bunny.motives import BunnyMotive as Why
from game.bots.interface import Hint, Motive

_SENTENCES: dict[Motive, str] = {
    Why.BEST_START: "Your free building should earn the most on this field.",
    Why.LIKELY_NUMBER: "This number comes up in {amount} of 36 rolls.",
    Why.GROW_THE_PILE: "Every seed in a pile pays a carrot, and this makes {amount}.",
    Why.COVER_LATER: "This goes underneath: you can cover it with a better number this turn.",
    Why.BEST_LEFT_FOR_YOU: "Of the seeds you can spare, this one does most for this field.",
    Why.FEED_THE_BUNNY: "This puts a rival’s pile in the Giant Bunny’s path.",
    Why.SPOIL_THE_ODDS: "This cuts that field’s odds to {amount} in 36.",
    Why.LEAST_HELP: "This seed has to go somewhere, and here it helps your rivals least.",
    Why.BUNNY_ON_RIVALS: "On this number the Giant Bunny threatens your rivals most.",
    Why.BUNNY_OUT_OF_THE_WAY: "This keeps the Giant Bunny away from the numbers you want.",
    Why.KEEP_IT_ALL: "Alone, you keep your whole harvest.",
    Why.TRACTOR_CHOICE: "The Tractor gives you a choice of dice, with nothing to share.",
    Why.MORE_DICE: "A choice of dice is worth more than the share it may cost.",
    Why.LITTLE_TO_SHARE: "Rolling together costs you little here.",
    Why.BEST_CROP: "This total adds {amount} to your carrots.",
    Why.WORST_FOR_RIVALS: "This total leaves you best placed against your rivals.",
    Why.BEST_VICTIM: "You steal {amount} here, from the rival it sets back most.",
    Why.TAKE_SEEDS: "Taking from this pile gains you the most on your rivals.",
    Why.TRUST_THE_DECK: "The deck is a better bet than any rival’s pile.",
    Why.WINS: "This wins the game!",
    Why.MORE_INCOME: "This makes the field pay more for the rest of the game.",
    Why.MORE_POINTS: "This takes your score to {amount}, at a good price.",
    Why.MORE_ROOM: "Another field scores a point, and keeps more of your seeds at home.",
    Why.USEFUL_TOOL: "This tool is the best use of your carrots now.",
    Why.SAVE_UP: "Save your carrots for something better.",
    Why.NOTHING_TO_BUY: "There is nothing more that you can buy this turn.",
}


def hint_sentence(hint: Hint) -> str:
    return _SENTENCES[hint.motive].format(amount=hint.amount)
