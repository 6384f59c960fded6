"""The one-line reason that goes with a hint."""

from game.bots.bunny.motives import BunnyMotive as Why
from game.bots.interface import Hint, Motive
from game.language import Message

_SENTENCES: dict[Motive, Message] = {
    Why.BEST_START: Message("Your free building should earn the most on this field."),
    Why.LIKELY_NUMBER: Message("This number comes up in {amount} of 36 rolls."),
    Why.GROW_THE_PILE: Message("Every seed in a pile pays a carrot, and this makes {amount}."),
    Why.COVER_LATER: Message("This goes underneath: you can cover it with a better number this turn."),
    Why.BEST_LEFT_FOR_YOU: Message("Of the seeds you can spare, this one does most for this field."),
    Why.FEED_THE_BUNNY: Message("This puts a rival’s pile in the Giant Bunny’s path."),
    Why.SPOIL_THE_ODDS: Message("This cuts that field’s odds to {amount} in 36."),
    Why.LEAST_HELP: Message("This seed has to go somewhere, and here it helps your rivals least."),
    Why.BUNNY_ON_RIVALS: Message("On this number the Giant Bunny threatens your rivals most."),
    Why.BUNNY_OUT_OF_THE_WAY: Message("This keeps the Giant Bunny away from the numbers you want."),
    Why.KEEP_IT_ALL: Message("Alone, you keep your whole harvest."),
    Why.TRACTOR_CHOICE: Message("The Tractor gives you a choice of dice, with nothing to share."),
    Why.MORE_DICE: Message("A choice of dice is worth more than the share it may cost."),
    Why.LITTLE_TO_SHARE: Message("Rolling together costs you little here."),
    Why.BEST_CROP: Message("This total adds {amount} to your carrots."),
    Why.WORST_FOR_RIVALS: Message("This total leaves you best placed against your rivals."),
    Why.BEST_VICTIM: Message("You steal {amount} here, from the rival it sets back most."),
    Why.TAKE_SEEDS: Message("Taking from this pile gains you the most on your rivals."),
    Why.TRUST_THE_DECK: Message("The deck is a better bet than any rival’s pile."),
    Why.WINS: Message("This wins the game!"),
    Why.MORE_INCOME: Message("This makes the field pay more for the rest of the game."),
    Why.MORE_POINTS: Message("This takes your score to {amount}, at a good price."),
    Why.MORE_ROOM: Message("Another field scores a point, and keeps more of your seeds at home."),
    Why.USEFUL_TOOL: Message("This tool is the best use of your carrots now."),
    Why.SAVE_UP: Message("Save your carrots for something better."),
    Why.NOTHING_TO_BUY: Message("There is nothing more that you can buy this turn."),
}


def hint_sentence(hint: Hint) -> str:
    return _SENTENCES[hint.motive](amount=hint.amount)
