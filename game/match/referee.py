"""Whose turn it is, and what is played when no person has to choose. It needs no window."""

from concurrent.futures import Future

from game.bots.interface import Hint
from game.match.games import GAMES
from game.match.match import Match
from game.match.thinker import Thinker
from game.rules.interface import CHANCE, Action


class Referee:
    """Call `position_changed` after every step, undo and change of seats."""

    def __init__(self, match: Match, thinker: Thinker) -> None:
        self._match = match
        self._game = GAMES[match.game]
        self._thinker = thinker
        self._thought: Future[Action] | None = None
        self._advice: Future[Hint] | None = None

    @property
    def person(self) -> int | None:
        """The seat that is to decide, if a person sits there."""
        player = self._match.state.player
        return player if self._match.is_person(player) else None

    @property
    def only_action(self) -> Action | None:
        """What the person must play, if there is no choice."""
        legal = self._match.state.legal_actions() if self.person is not None else ()
        return legal[0] if len(legal) == 1 else None

    @property
    def hint(self) -> Hint | None:
        return self._advice.result() if self._advice and self._advice.done() else None

    @property
    def advising(self) -> bool:
        return self._advice is not None and not self._advice.done()

    def next_action(self) -> Action | None:
        """What chance or a bot plays now. Asking sets the bot thinking; it is None until that is done."""
        match, player = self._match, self._match.state.player
        if player == CHANCE:
            return match.chance_action()
        if player is None or (level := match.seats[player].bot) is None:
            return None
        self._thought = self._thought or self._thinker.choose(
            self._game, match.state, level, match.bot_seed()
        )
        return self._thought.result() if self._thought.done() else None

    def ask_for_hint(self) -> None:
        self._advice = self._advice or self._thinker.advise(
            self._game, self._match.state, self._match.bot_seed()
        )

    def position_changed(self) -> None:
        """Thoughts about the old position must not keep the next one waiting."""
        for thought in (self._thought, self._advice):
            if thought:
                thought.cancel()
        self._thought = self._advice = None
