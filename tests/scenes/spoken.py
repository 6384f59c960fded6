"""What would keep a scene from being used by ear."""

from collections import Counter

from game.scenes.table.scene import TableScene
from game.ui.scroller import ScrollBar
from game.ui.speech.wording import describe
from game.ui.value_widgets import Chooser, Slider
from game.ui.widgets import Button, Role


def speech_faults(scene):
    targets = scene.targets
    for target in targets:
        name = target.spoken_name
        if not any(map(str.isalnum, name)) and not scene.text_field:
            yield f"{target.id} has no name"
        if target.on_press and not target.name and name.endswith(".") and name == target.tip_text():
            yield f"{target.id} has a tip for a name"
        if target.spoken_role not in _fitting_roles(target):
            yield f"{target.id} is no {target.spoken_role.name}"
        if isinstance(target, Chooser) and name == target.label:
            yield f"{target.id} does not say what it chooses"
    tabs = [target for target in targets if target.spoken_role is Role.TAB]
    if tabs and not any(tab.spoken_state for tab in tabs):
        yield "no tab says that it is open"
    if not isinstance(scene, TableScene):  # There, the narrator has words of its own.
        if not scene.title:
            yield "it has no title"
        alike = Counter(describe(each, targets) for each in targets if each.ready and not each.scroller)
        yield from (f"several targets are “{words}”" for words, count in alike.items() if count > 1)


def _fitting_roles(target):
    if isinstance(target, Chooser):
        return {Role.CHOOSER}
    if isinstance(target, Slider | ScrollBar):
        return {Role.SLIDER}
    things = {Role.PICTURE, Role.CARD, Role.PLACE, Role.PLAYER}
    if isinstance(target, Button) or target.on_press:
        return {Role.BUTTON, Role.TAB, *things}
    return {Role.TEXT, *things} | ({Role.BUTTON} if target.refusal else set())
