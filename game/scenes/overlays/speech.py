"""Turning the voice on and off, and telling a player who cannot see which keys there are."""

import sys
import threading
from contextlib import suppress

from game.language import tr
from game.scenes.overlays.control_names import chord_label, job_name, key_label
from game.ui.app import App
from game.ui.bindings import INSTEAD_OF_F_KEYS, keys_by_command
from game.ui.intents import Command, Intent
from game.ui.settings import SpeechMode
from game.ui.speech.voice import Printer

READING = Command.REPEAT, Command.READ_SCREEN, Command.NEXT_LINE, Command.PREVIOUS_LINE
ANYWHERE = Command.BACK, Command.RULES, Command.CONTROLS, Command.SPEECH
OFFER_DELAY = 2.0
SPI_GETSCREENREADER = 0x46


def start_speech(app: App, flag: str | None) -> None:
    """`flag` is the command line's. It holds for this launch, and is not stored."""
    app.anywhere.append(lambda intent: _use_key(app, intent))
    if flag == "text":
        app.voice.speaker = Printer()
    if flag == "off":
        app.voice.mode = "off"
    elif flag == "text" or (flag and not app.voice.on):
        app.voice.mode = "full"
    if app.voice.full:
        app.voice.say(_welcome(app))


def choose_speech(app: App, mode: SpeechMode) -> None:
    if mode == "off":
        app.say(tr("Speech is off. {key} turns it on.", key=_switch_label()))
    app.voice.mode = app.settings.speech = mode
    app.reader.start_afresh()
    if mode == "full":
        app.say(_welcome(app))
    elif mode == "aloud":
        app.say(tr("Point at anything, and I will read it to you."))
    app.settings_changed()


def offer_speech(app: App) -> threading.Timer:
    """Tell the user of a screen reader how to turn speech on. It waits, so that launching does not."""

    def offer() -> None:
        if _screen_reader_runs() and not app.voice.on:
            app.voice.opened().say(tr("To play with speech, press {key}.", key=_switch_label()))

    timer = threading.Timer(OFFER_DELAY, offer)
    timer.daemon = True
    timer.start()
    return timer


def _use_key(app: App, intent: Intent) -> bool:
    if intent is Command.SPEECH:
        choose_speech(app, "off" if app.voice.full else "full")
    elif intent is Command.SPEECH_HELP and app.voice.on:
        for sentence in keys_here(app):
            app.voice.say(sentence)
    else:
        return False
    return True


def keys_here(app: App) -> list[str]:
    """The scene's own come first."""
    scene = app.scene
    own = {command: job_name(command) for command in scene.questions()}
    own |= {target.shortcut: target.spoken_name for target in scene.targets if target.shortcut}
    jobs = {command: job_name(command) for command in (*READING, *ANYWHERE) if command not in own}
    basics = tr(
        "{next} and {previous} go through the choices, and {confirm} chooses. "
        "{confirm} also changes a chooser. Left and Right move a slider. Ctrl stops the voice.",
        next=key_for(app, Command.NEXT),
        previous=key_for(app, Command.PREVIOUS),
        confirm=key_for(app, Command.CONFIRM),
    )
    first, last = (
        " ".join(tr("{key}: {job}.", key=key_for(app, command), job=job) for command, job in each.items())
        for each in (own, jobs)
    )
    return [first, basics, last]


def _welcome(app: App) -> str:
    return tr(
        "Full speech is on. {next} moves, {confirm} chooses, and {help} says the keys. {key} turns it off.",
        next=key_for(app, Command.NEXT),
        confirm=key_for(app, Command.CONFIRM),
        help=key_for(app, Command.SPEECH_HELP),
        key=_switch_label(),
    )


def key_for(app: App, command: Command) -> str:
    return key_label(keys_by_command(app.settings.keys)[command])


def _switch_label() -> str:
    return chord_label(INSTEAD_OF_F_KEYS[Command.SPEECH])


def _screen_reader_runs() -> bool:
    if sys.platform == "win32":
        import ctypes

        running = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(SPI_GETSCREENREADER, 0, ctypes.byref(running), 0)
        return bool(running.value)
    import subprocess

    with suppress(OSError):
        return not subprocess.run(["pgrep", "-x", "orca|VoiceOver"], capture_output=True).returncode
    return False
