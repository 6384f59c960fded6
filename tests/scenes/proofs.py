"""Proofreading a scene without drawing it, and a made-up language that shows what a real one would."""

import re
from functools import cache

import pygame

from game.language import Language, Translations, context_key
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import BODY
from tools.languages import template

PSEUDO = "pseudo"
ACCENTS = str.maketrans("aeiouAEIOU", "āēīōūĀĒĪŌŪ")
IN_PSEUDO = re.compile("[āēīōū]", re.IGNORECASE)
IN_ENGLISH = re.compile("[a-zA-Z][aeiou]|[aeiouAEIOU][a-z]")


def lengthened(sentence):
    """Each vowel gets a bar, and a small one is doubled, which makes it about a third longer."""
    parts = re.split(r"(\{[^{}]*\}|%\(\w+\)s)", sentence)
    parts[::2] = [re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(ACCENTS) for part in parts[::2]]
    return "".join(parts)


@cache
def pseudo_language():
    """It has only the sentences that the catalogues' tool finds."""
    made = Translations({}, {})
    for entry in template():
        if entry.msgid_plural:
            forms = [entry.msgid, entry.msgid_plural]
            made.plurals[context_key(*forms)] = [*map(lengthened, forms)]
        else:
            made.sentences[context_key(entry.msgctxt, entry.msgid)] = lengthened(entry.msgid)
    return Language(PSEUDO, (made,))


class Proof(Canvas):
    """Lists the texts that would be drawn, each with its room, and makes no pixels."""

    NOTHING = pygame.Surface((1, 1))

    def __init__(self, materials, scale, area):
        super().__init__(materials, scale, area)
        self.lines, self.paragraphs = set(), set()

    def text(self, text, box, style=BODY, **_):
        self.lines.add((text, style.face, *self.room_for(box, style)))

    def paragraph(self, text, box, style=BODY, **_):
        self.paragraphs.add((text, Box(0, 0, box.w, box.h), style, self.text_scale))

    def memo(self, key, draw, *arguments):
        draw(*arguments)

    def composed(self, key, size, draw, **_):
        area, self.area = self.area, Box(0, 0, *size)
        draw(self)
        self.area = area
        return self.NOTHING

    def cached(self, key, make):
        return self.NOTHING

    def picture(self, *_, **__):
        pass

    frame = wash = plot = stamp = picture

    def texts(self):
        return {text for text, *_ in self.lines | self.paragraphs if text}

    def clipped_texts(self, known):
        """Whatever is in `known` was measured before."""
        for text, box, style, _ in self.paragraphs - known:
            Canvas.paragraph(self, text, box, style)
        new = self.lines - known
        known |= self.lines | self.paragraphs
        fit = self.materials.typesetter.fit
        return {line[0] for line in new if fit(*line)[0] != line[0]}

    def missing_letters(self):
        letters = set("".join(self.texts())) - {"\n"}
        return {letter for letter in letters if not self.materials.typesetter.can_draw(letter, "body")}


def proofread(app, scenes):
    """The scenes as they would be drawn now."""
    proof = Proof(app.materials, app.window.scale, app.window.area)
    for scene in scenes:
        for widget in scene.widgets:
            widget.draw(proof, False)
    return proof
