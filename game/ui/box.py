"""Rectangles in layout units: the window is at least 1280 by 720 of them, whatever its pixels."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @staticmethod
    def standing_on(foot: Point, w: float, h: float) -> "Box":
        return Box(foot[0] - w / 2, foot[1] - h, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """A point by fractions of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def shared_area(self, other: "Box") -> float:
        w = min(self.right, other.right) - max(self.x, other.x)
        return max(0.0, w) * max(0.0, min(self.bottom, other.bottom) - max(self.y, other.y))

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: float, h: float | None = None) -> "Box":
        return Box.around(self.centre, w, h)

    def kept_inside(self, bounds: "Box") -> "Box":
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        y = max(bounds.y, min(self.y, bounds.bottom - self.h))
        return Box(x, y, self.w, self.h)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip, and what remains."""
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def spread(places: list[float], gap: float, limit: float) -> list[float]:
    """Rising places along a line, moved as little as keeps them `gap` apart and none beyond `limit`."""
    moved: list[float] = []
    for number, place in enumerate(places):
        clear = max(place, moved[-1] + gap) if moved else place
        moved.append(min(clear, limit - gap * (len(places) - 1 - number)))
    return moved
