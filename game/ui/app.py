"""The running program: a stack of scenes in a window."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from game.assets.audio import Audio
from game.assets.languages import load_language, nearest
from game.assets.pack import Pack
from game.errors import BadInputError
from game.language import ENGLISH, current_language, tr, use_language
from game.renaming import Renaming
from game.ui.box import Point
from game.ui.canvas import Canvas
from game.ui.input import Input
from game.ui.intents import Intent
from game.ui.materials import Materials
from game.ui.messages import draw_toast
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.settings import PACES, Settings, save_settings
from game.ui.speech.voice import Voice
from game.ui.vision import draw_preview_tag
from game.ui.window import Window

if TYPE_CHECKING:
    from game.ui.speech.reader import Reader

FULL_RATE, IDLE_RATE, HIDDEN_RATE = 60, 30, 4
LONGEST_FRAME = 0.25
SCENE_FADE, OVERLAY_FADE = 0.3, 0.12
RELOAD_PATIENCE = 0.8
MOST_PROBLEMS_AT_ONCE = 3
MUSIC_UNDER_SPEECH = 0.3
ICON_SIZE = 64, 64
REPAINT_EVENTS = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED}


class App:
    def __init__(self, pack: Pack, settings: Settings, *, blocking: bool = False) -> None:
        """With `blocking`, nothing is left to other processes, so frames come out the same every time."""
        self.pack = pack
        """The one on show: the chosen pack, or the default while the two are compared."""
        self.chosen_pack = pack
        self.settings = settings
        self.blocking = blocking
        self.materials = Materials(pack, blocking=blocking)
        self.window = Window(settings.window_size)
        self.window.set_icon(self.materials.sprites.load("icon", ICON_SIZE, wait=True))
        self.screen = Screen(self.window, self.materials)
        self.audio = Audio(pack)
        self.voice = Voice(settings.speech)
        self.scenes: list[Scene] = []
        self.pointer: Point | None = (-1, -1)
        """Where the mouse is; None while the keys or a gamepad lead."""
        self.message: str | None = None
        self.anywhere: list[Callable[[Intent], bool]] = []
        """Each gets an intent before the top scene does, and says whether it used it."""
        self.each_frame: list[Callable[[], None]] = []
        self._wanted_language = current_language().code
        self._language_problems: list[str] = []
        self._problems_told: set[str] = set()
        self._message_left = 0.0
        self._minimised = self._ducked = self._told_of_no_voice = False
        self._clock = pygame.Clock()
        self.input = Input(self)
        if settings.maximised:
            self.window.maximise()
        self._apply_settings()

    @cached_property
    def reader(self) -> "Reader":
        """A launch with speech off does not import it."""
        from game.ui.speech.reader import Reader

        return Reader(self)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def hidden(self) -> bool:
        """Whether the top scene is out of sight, as behind the old picture or a spinner."""
        return self._minimised or (self.screen.waiting and not self.blocking)

    @property
    def pace(self) -> float:
        return PACES[self.settings.speed]

    @property
    def text_scale(self) -> float:
        return max([self.settings.text_scale, *(scene.least_text_scale for scene in self.scenes)])

    @property
    def comparing(self) -> bool:
        return self.pack is not self.chosen_pack

    @property
    def problems(self) -> list[str]:
        """Which of the files that were needed so far are wrong, and why."""
        found = (
            self.materials.theme_problem,
            *self.materials.sprites.problems.values(),
            *self.audio.problems.values(),
            *self._language_problems[:MOST_PROBLEMS_AT_ONCE],
        )
        return [self.pack.shortened(problem) for problem in found if problem]

    @property
    def cut_short(self) -> set[str]:
        """Texts that did not fit their boxes."""
        return self.materials.cut_short

    def canvas(self) -> Canvas:
        return Canvas(self.materials, self.window.scale, self.window.area)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._scene_changed(scene)

    def pop(self) -> None:
        leaving = self.scenes.pop()
        leaving.close()
        self._scene_changed(leaving)

    def replace(self, scene: Scene) -> None:
        """Put a scene in place of all but the lowest."""
        self.unwind()
        self.push(scene)

    def unwind(self, keep: int = 1) -> None:
        while len(self.scenes) > keep:
            self.pop()

    def quit(self) -> None:
        self.unwind(0)

    def say(self, message: str) -> None:
        self.message, self._message_left = message, 2.5 + len(message) / 18
        self.voice.say(message)

    def refuse(self, reason: str) -> None:
        self.audio.play("refusal")
        self.say(reason)

    def settings_changed(self) -> None:
        """Put the settings into effect and store them."""
        self._apply_settings()
        self.refresh()
        try:
            save_settings(self.settings)
        except BadInputError as error:
            self.say(str(error))

    def use_pack(self, pack: Pack) -> None:
        """Show another pack's assets, or this one's as they now are on disk."""
        self._problems_told &= set(self.problems if pack is self.pack else ())
        last_good_names = current_language().renaming if pack is self.pack else None
        self.pack = pack
        self.audio.reload(pack)
        self.materials.reload(pack)
        self.use_language(self._wanted_language, last_good_names)
        for scene in self.scenes:
            scene.assets_changed()
        self.refresh()
        self.screen.fade(OVERLAY_FADE, RELOAD_PATIENCE)

    def use_language(self, code: str, last_good_names: Renaming | None = None) -> None:
        """English stands in while the pack on show does not offer it."""
        self._wanted_language, before = code, current_language()
        offered = nearest(code, self.pack) or ENGLISH
        language, self._language_problems = load_language(offered, self.pack, last_good_names)
        use_language(language)
        if current_language() != before:
            self.message = None
            self.materials.forget()
            for scene in self.scenes:
                scene.language_changed()
            self.refresh()

    def refresh(self) -> None:
        for scene in self.scenes:
            scene.refresh()

    def run(self) -> None:
        while self.scenes:
            self.next_frame()

    def next_frame(self) -> None:
        """Sleeps until a frame is due. Waiting for an event would cost more: pygame polls for it at 1 kHz."""
        hurried = self.screen.changing or self.scene.hurried
        rate = HIDDEN_RATE if self._minimised else FULL_RATE if hurried else IDLE_RATE
        self.frame(min(self._clock.tick(rate) / 1000, LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        self.advance(seconds)
        if self.scenes and not self._minimised and not self.screen.resizing:
            self.draw(seconds)

    def advance(self, seconds: float) -> None:
        if self.scenes:
            self.input.begin_frame(seconds)
        for event in pygame.event.get():
            self._take(event)
        if self.screen.follow_resize(seconds):
            self._resized()
        for task in self.each_frame:
            task()
        self._tell_of_problems()
        self._message_left -= seconds
        if self._message_left <= 0:
            self.message = None
        if self.scenes and not self.hidden:
            self.scene.update(seconds)
        if self.scenes and self.voice.on and not self.hidden:
            self.reader.update(seconds)
        self._follow_voice()

    def draw(self, seconds: float) -> None:
        self.materials.begin_frame()
        canvas = self.canvas()
        self._draw_scenes(canvas)
        canvas.sprites.clock = 0 if self.settings.reduced_motion else canvas.sprites.clock + seconds
        canvas.play_loops()
        self.screen.present(canvas, seconds)

    def close(self) -> None:
        self.quit()
        self.voice.stop()
        self.audio.close()
        self.materials.sprites.close()
        self.window.close()

    def _draw_scenes(self, canvas: Canvas) -> None:
        lowest = max((index for index, scene in enumerate(self.scenes) if scene.covers), default=0)
        for scene in self.scenes[lowest:]:
            scene.draw(canvas)
        draw_preview_tag(canvas, self.screen.vision_filter.vision, self.comparing)
        if self.message:
            draw_toast(canvas, self.message, min(1.0, self._message_left * 4))

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
            self.audio.hush(True)
        elif event.type in REPAINT_EVENTS:
            self._minimised = False
            self.audio.hush(False)
            self.screen.repaint()
        elif self.scenes:
            self.input.take(event)

    def _tell_of_problems(self) -> None:
        if news := [problem for problem in self.problems if problem not in self._problems_told]:
            self._problems_told.update(news)
            said = self.message.split("\n")[:1] if self.message else []
            self.say("\n".join(dict.fromkeys([*said, *news[:MOST_PROBLEMS_AT_ONCE]])))
            self.refresh()

    def _follow_voice(self) -> None:
        if self._ducked != self.voice.busy:
            self._apply_volumes()
        if self.voice.on and self.voice.failed and not self._told_of_no_voice:
            self.say(tr("No voice was found on this computer, so the game goes on without one."))
        self._told_of_no_voice = self.voice.on and self.voice.failed

    def _apply_volumes(self) -> None:
        self._ducked = self.voice.busy
        music = self.settings.music_volume * (MUSIC_UNDER_SPEECH if self._ducked else 1)
        self.audio.set_volumes(self.settings.effects_volume, music)

    def _apply_settings(self) -> None:
        self._apply_volumes()
        self.window.set_fullscreen(self.settings.fullscreen)
        self._apply_text_scale()

    def _apply_text_scale(self) -> None:
        if self.materials.text_scale != self.text_scale:
            self.materials.text_scale = self.text_scale
            self.materials.forget()
            self.refresh()

    def _resized(self) -> None:
        self.refresh()
        settings, maximised = self.settings, self.window.fills_desktop
        size = settings.window_size if maximised else self.window.size
        if not self.window.fullscreen and (size, maximised) != (settings.window_size, settings.maximised):
            settings.window_size, settings.maximised = size, maximised
            self.settings_changed()

    def _scene_changed(self, mover: Scene) -> None:
        if not self.scenes:
            return
        self._apply_text_scale()
        self.scene.refresh()
        if self.pointer is not None:
            self.scene.focus = None
        if music := next((scene.music for scene in reversed(self.scenes) if scene.music), None):
            self.audio.play_music(music)
        calm = self.settings.reduced_motion or self.settings.speed == "instant"
        self.screen.fade(0 if calm else SCENE_FADE if mover.covers else OVERLAY_FADE)
