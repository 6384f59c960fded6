"""What a simulation says, in the terminal and in its report."""

HEADLINE = "{game}, {players} players, mode {mode}, seed {seed}"
EFFORT = "Games: {games:,}. Actions: {actions:,}. Seconds: {seconds:.1f}."
STOPPED = "Stopped after {games:,} of {planned:,} games."
STOPPED_WITHOUT_REPORT = "Stopped after {games:,} of {planned:,} games. No report was written."
CAPPED = "Games stopped with no winner at the cap of {cap} rounds: {capped:,}."

BY_BOT = "Wins by bot"
BY_SEAT = "Wins by seat"
BY_CHARACTER = {"hoppers": "Wins by courier", "bunny": "Wins by family"}
SEAT = "Seat {seat}"
NUMBERED_BOT = "{level} #{number}"
SHARE = "{rate:6.1%}  (95%: {low:.1%} to {high:.1%})  {wins:,} of {games:,}"
NEVER_PLAYED = "no games"
LENGTH = {
    "turns": "Length: {mean:.1f} turns (95%: {low:.1f} to {high:.1f}), from {least} to {most}.",
    "rounds": "Length: {mean:.1f} rounds (95%: {low:.1f} to {high:.1f}), from {least} to {most}.",
}
SLOWEST_TURN = "Slowest whole turn, in processor time"
SECONDS = "{seconds:.3f} s"
PROGRESS = "[{bar}] {done:,} of {total:,} games, {m}:{s:02} left"
