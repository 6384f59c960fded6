"""A review in words, and as JSON."""

from typing import Any, NamedTuple

from game.coach.interface import Kind, Moment, Review
from game.coach.review import coach_of
from game.language import tr
from game.match.games import GAMES
from game.match.match import Match

OWL = "coach/owl"
PICTURES: dict[Kind, str] = {"best": "ui/icons/star", "miss": "ui/icons/hint", "luck": "coach/luck"}


class Story(NamedTuple):
    when: str
    title: str
    text: str
    odds: str


def story_of(match: Match, review: Review, moment: Moment) -> Story:
    game, names = GAMES[match.game], [seat.name for seat in match.seats]
    coach, state, name = coach_of(game), match.state_at(moment.step), names[moment.seat]
    actions = [step.action for step in match.steps[moment.step : moment.end]]
    if moment.other is None:
        title = tr("Lucky for {name}!", name=name)
        text = tr(
            "{story} That was luck, not a choice.", story=coach.luck_story(state, actions, moment.seat, names)
        )
        before, after = (round(100 * review.win_chances[at][moment.seat]) for at in (moment.step, moment.end))
        odds = tr("The chance to win went from {before}% to {after}%.", before=before, after=after)
        return Story(game.progress(state), title, text, odds)
    played, other = (coach.move_name(state, move, names) for move in (actions[0], moment.other))
    other = tr("Another place like it.") if other == played else other
    points, swing = round(moment.points), round(100 * abs(moment.swing))
    if moment.kind == "best":
        title = tr("Well played, {name}!", name=name)
        why = coach.reason(state, actions[0], moment.other, points, names)
        text = tr("Your move: {played} {why}\nNot as good: {other}", played=played, other=other, why=why)
        odds = tr(
            "If you played from here 100 times, your move would win about {count} more games.", count=swing
        )
    else:
        title = tr("An idea for {name}", name=name)
        why = coach.reason(state, moment.other, actions[0], points, names)
        text = tr("Your move: {played}\nEven better: {other} {why}", played=played, other=other, why=why)
        odds = tr(
            "If you played from here 100 times, that move would win about {count} more games.", count=swing
        )
    return Story(game.progress(state), title, text, odds)


def nothing_stood_out() -> str:
    return tr("No one move or roll made a big difference in this game.")


def as_text(match: Match, review: Review) -> str:
    paragraphs = []
    for moment in review.moments:
        story = story_of(match, review, moment)
        heading = tr("{when}, step {step}: {title}", when=story.when, step=moment.step, title=story.title)
        paragraphs.append("\n  ".join([heading, *story.text.splitlines(), story.odds]))
    return "\n\n".join(paragraphs) or nothing_stood_out()


def as_json(match: Match, review: Review) -> dict[str, Any]:
    return {
        "game": match.game,
        "winner": match.state.winner,
        "moments": [_moment_json(match, review, moment) for moment in review.moments],
        "win_chances": review.win_chances,
    }


def _moment_json(match: Match, review: Review, moment: Moment) -> dict[str, Any]:
    story = story_of(match, review, moment)
    return {
        "step": moment.step,
        "seat": moment.seat,
        "kind": moment.kind,
        "played": [str(step.action) for step in match.steps[moment.step : moment.end]],
        "better": str(moment.other) if moment.kind == "miss" else None,
        "swing": round(moment.swing, 3),
        "title": story.title,
        "text": story.text,
    }
