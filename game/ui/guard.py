"""A press acts only on what the player could see and had time to aim at.

Two rules hold for a click, a tap, Enter and a gamepad's A alike:

- What is under the pointer or the focus has been on the screen, with the same meaning, for a moment.
- Of a run of presses on one spot, only the first acts, unless its target is there to be repeated.
  A run ends when the player pauses, moves away or does anything else.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ui import focus
from game.ui.box import Point
from game.ui.intents import Aim, Command, Drag, Hover, Intent, Key, PadButton, Press
from game.ui.scene import Scene
from game.ui.widgets import Target

REACTION = 0.2
"""Seconds. Nobody sees a thing and presses it sooner."""
PAUSE = 0.55
"""Seconds without a press that end a run. An impatient child clicks every 0.1 to 0.5."""
SAME_SPOT = 32
"""How far, in layout units, the pointer wanders during a run."""


class Sight(NamedTuple):
    """What the screen showed."""

    scene: Scene | None = None
    """None while the old picture or a spinner hides it."""
    targets: Sequence[Target] = ()
    animating: bool = False

    def at(self, spot: Point | None, id: Hashable = None) -> Target | None:
        """The target at a point, or with no point the one that has this id."""
        if spot is None:
            return next((target for target in self.targets if target.id == id), None)
        return focus.under(self.targets, spot)

    def showed(self, scene: Scene, spot: Point | None, target: Target | None) -> bool:
        if self.scene is not scene:
            return False
        if self.animating:
            return target is not None and target.anytime
        return _meaning(self.at(spot, target and target.id)) == _meaning(target)


@dataclass
class Run:
    began_on: Sight
    first_target: Target | None
    spot: Point | None
    """None for the focus."""
    last_press: float
    reach: float = SAME_SPOT
    wasted: int = 0
    """How many of its presses came to nothing, on a target that one deliberate press would work."""


class Guard:
    def __init__(self) -> None:
        self._now = 0.0
        self._frame_began = 0.0
        self._sights: list[tuple[float, Sight]] = [(0, Sight())]
        """Those of the last moment, each with when it came."""
        self._run: Run | None = None
        self._aimed_at: tuple[Scene, Hashable] | None = None
        self._dragged_in: Scene | None = None

    @property
    def wasted_presses(self) -> int:
        return self._run.wasted if self._run else 0

    def watch(self, scene: Scene | None, seconds: float) -> None:
        """This scene has been on the screen for these seconds."""
        self._frame_began = self._now
        self._now += seconds
        if scene is None:
            sight = Sight()
        else:
            sight = Sight(scene, animating=True) if scene.skippable else Sight(scene, scene.targets)
        if sight != self._sights[-1][1]:
            self._sights.append((self._frame_began, sight))
        while len(self._sights) > 1 and self._sights[1][0] <= self._now - REACTION:
            del self._sights[0]

    def window_resized(self) -> None:
        """The pointer is now somewhere else in it without having moved, so only a pause ends the run."""
        if self._run:
            self._run.began_on, self._run.reach = Sight(), math.inf

    def admits(self, intent: Intent, scene: Scene, *, hidden: bool) -> bool:
        """Every intent must pass through here, since any of them may end a run."""
        match intent:
            case Aim(point):
                target = focus.under(scene.targets, point)
                meant = self._meant(scene, point, target, hidden)
                self._aimed_at = (scene, _meaning(target)) if meant else None
                self._dragged_in = scene if all(sight.scene is scene for _, sight in self._sights) else None
            case Press(point):
                if self._run:
                    self._run.last_press = self._now
                return not hidden and self._aimed_at == (scene, _meaning(focus.under(scene.targets, point)))
            case Hover(point) | Drag(point=point):
                if self._run and self._run.spot and math.dist(self._run.spot, point) > self._run.reach:
                    self._run = None
                return isinstance(intent, Hover) or self._dragged_in is scene
            case Command.CONFIRM | Key("return" | "enter" | "space") | PadButton():
                return self._meant(scene, None, scene.focused, hidden)
            case _ if intent is not Command.INSPECT:  # A child's hand presses both mouse buttons.
                self._run = None
                return not (hidden and any(target.shortcut is intent for target in scene.targets))
        return True

    def _meant(self, scene: Scene, spot: Point | None, target: Target | None, hidden: bool) -> bool:
        run = self._run
        if run is None or not self._continues(run, scene, spot, target):
            self._run = Run(Sight() if hidden else Sight(scene, scene.targets), target, spot, self._now)
            return not hidden and all(sight.showed(scene, spot, target) for _, sight in self._sights)
        run.spot, run.last_press = spot, self._now
        if hidden or target is None:
            return False
        if target.repeats and run.began_on.scene is scene and run.first_target:
            return run.first_target.id == target.id
        run.wasted += target.ready and not scene.skippable
        return False

    def _continues(self, run: Run, scene: Scene, spot: Point | None, target: Target | None) -> bool:
        # The press may have waited through the whole of a slow frame, which is no pause.
        if self._frame_began - run.last_press > PAUSE:
            return False
        if spot is None or run.spot is None:
            return spot is run.spot
        next_door = target and run.began_on.showed(scene, spot, target) and run.began_on.at(spot)
        return math.dist(run.spot, spot) <= run.reach and (not next_door or next_door is run.first_target)


def _meaning(target: Target | None) -> Hashable:
    return target and target.meaning
