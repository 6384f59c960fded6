"""Somebody who rides along a bar as the work gets done."""

import pygame

from game.language import tr
from game.scenes.studio.extras import all_extras
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import LABEL

STEPS = 50
"""Each length of the bar is a picture to be made, so it grows in steps."""


def draw_progress(canvas: Canvas, box: Box, progress: tuple[int, int], waiting: str = "") -> None:
    """Until there is a total, the rider pedals on the spot under the `waiting` words."""
    done, total = progress
    track = box.centred(min(box.w - 80, 560), 16).moved(0, 22)
    share = round(STEPS * min(done / total, 1)) / STEPS if total else 0.5
    canvas.frame("ui/bar", track, corner=8, tint="gold")
    if total:
        canvas.frame("ui/bar", track._replace(w=max(16, track.w * share)), corner=8, tint="good")
    if frames := next((extras.rider for extras in all_extras().values() if extras.rider), None):
        frame = frames[pygame.time.get_ticks() // 125 % len(frames)]
        canvas.picture(frame, Box.standing_on(track.at(share, 0.4), 88, 88))
    caption = tr("{done:,} of {total:,}", done=done, total=total) if total else waiting or tr("Working…")
    canvas.text(caption, Box(box.x, track.bottom + 6, box.w, 32), LABEL, align=CENTRE)
