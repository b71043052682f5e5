"""Students' marks, drawn on a page from layout.json alone. Lengths are in mm."""

from math import cos, hypot, pi, sin

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

FINE = 20


class Hand:
    """One student's pen or pencil, on a grey picture of a page."""

    def __init__(self, page, dots, rng):
        self.page, self.dots, self.rng = page, float(dots), rng
        self.pencil = rng.random() < 0.6
        self.dark = rng.uniform(0.55, 0.85) if self.pencil else rng.uniform(0.72, 0.95)
        self.width = rng.uniform(0.35, 0.7) if self.pencil else rng.uniform(0.3, 0.55)

    def _ink(self, bounds, draw, dark=None, smear=0):
        left, top, right, bottom = (round(edge * self.dots) for edge in bounds)
        size, zoom = (right - left, bottom - top), round(FINE / self.dots + 0.5)
        fine = Image.new("L", (zoom * size[0], zoom * size[1]))
        scale = self.dots * zoom
        draw(ImageDraw.Draw(fine), lambda x, y: (x * scale - left * zoom, y * scale - top * zoom))
        cover = fine.reduce(zoom).filter(ImageFilter.GaussianBlur(smear * self.dots))
        grain = self.rng.normal(1, 0.16 if self.pencil else 0.04, size[::-1])
        pressure = (dark or self.dark) * self.rng.uniform(0.92, 1.05)
        shade = Image.fromarray((255 - cover * grain * pressure).clip(0, 255).astype(np.uint8))
        box = left, top, right, bottom
        self.page.paste(ImageChops.multiply(self.page.crop(box), shade), box)

    def stroke(self, points, width=None, **manner):
        points = np.array(points) + self.rng.normal(0, 0.05, (len(points), 2))
        width = width or self.width

        def draw(pen, at):
            thick = round(at(width, 0)[0] - at(0, 0)[0])
            pen.line([at(*point) for point in points], 255, thick, "curve")

        self._ink((*points.min(axis=0) - 2, *points.max(axis=0) + 2), draw, **manner)

    def fill(self, x, y, spill=0.0, **manner):
        """Round and round, or to and fro."""
        rng = self.rng
        x, y = rng.normal((x, y), 0.13)
        radius = rng.uniform(1.75, 2.25) + spill - self.width / 2
        gap = self.width * rng.uniform(0.5, 1.15)
        if rng.random() < 0.5:
            turns = np.arange(0, 2 * pi * (radius / gap + 1), 0.35)
            reach = np.minimum(radius, turns * gap / (2 * pi))
            points = np.column_stack([x + reach * np.cos(turns), y + reach * np.sin(turns)])
        else:
            slant, points = rng.uniform(0, pi), []
            for at, across in enumerate(np.arange(-radius, radius, gap / 2)):
                along = (-1) ** at * (
                    np.sqrt(radius**2 - across**2) + rng.normal(0, 0.1 + spill / 2)
                )
                points.append(_turned(x, y, along, across, slant))
        self.stroke(points, **manner)

    def rubbed_out(self, x, y):
        self.fill(x, y, dark=self.rng.uniform(0.06, 0.3), smear=self.rng.uniform(0.15, 0.5))

    def tick(self, x, y):
        size = self.rng.uniform(0.8, 1.7)
        x, y = self.rng.normal((x, y), 0.4)
        self.stroke([(x - size, y), (x - 0.2 * size, y + size), (x + 1.7 * size, y - 1.6 * size)])

    def cross(self, x, y, least=1.4, most=3.2, arms=2):
        slant = self.rng.uniform(0.55, 1.0)
        for angle in (slant, -slant)[:arms]:
            ends = self.rng.uniform(least, most, 2) * (1, -1)
            self.stroke([_turned(x, y, end, self.rng.normal(0, 0.2), angle) for end in ends])

    def cancel(self, x, y):
        """Over a fill: a cross, a slash or a scribble."""
        if (way := self.rng.integers(4)) < 3:
            self.cross(x, y, 3.1, 5, arms=1 if way == 2 else 2)
        else:
            wide = self.rng.uniform(3.2, 4.5)
            self.stroke([(x + wide * (-1) ** at, y - 2 + 0.7 * at) for at in range(7)])

    def ring(self, x, y, wide, tall):
        start = self.rng.uniform(0, 2 * pi)
        turns = np.linspace(start, start + self.rng.uniform(5.5, 7), 24)
        self.stroke(np.column_stack([x + wide * np.cos(turns), y + tall * np.sin(turns)]))

    def write(self, x, y, text):
        tall = self.rng.uniform(4, 6)

        def draw(pen, at):
            font = ImageFont.load_default(at(tall, 0)[0] - at(0, 0)[0])
            pen.text(at(x, y), text, 255, font, "lm")

        self._ink((x - 1, y - tall, x + tall * len(text) * 0.7 + 2, y + tall), draw)


def _turned(x, y, along, across, angle):
    return x + along * cos(angle) - across * sin(angle), y + along * sin(angle) + across * cos(
        angle
    )


# How often each comes up, which is far more often than in a class for all but the first.
KINDS = {
    "filled": 40,
    "filled untidily": 4,
    "ticked": 4,
    "ticked beside": 3,
    "crossed": 4,
    "circled": 5,
    "faint": 5,
    "rubbed out, and filled again": 5,
    "rubbed out, and circled": 2,
    "rubbed out": 2,
    "crossed out, and filled again": 4,
    "crossed out, and circled": 3,
    "crossed out, and written": 2,
    "crossed out": 3,
    "others struck off": 2,
    "filled, with working": 2,
    "filled, and another circled": 2,
    "filled, and another ticked": 2,
    "filled, and another in a margin": 3,
    "filled, and another by the stem": 1,
    "doubled": 4,
    "blank": 4,
}


def choose(hand, bubbles, kind, letter=None):
    """Marks one question, given each letter's box. Gives the letter meant, if just one was."""
    rng = hand.rng
    centres = {name: (x + w / 2, y + h / 2) for name, (x, y, w, h) in bubbles.items()}
    letter = letter or str(rng.choice(list(centres)))
    first = min(y for _, y in centres.values())
    x, y = centres.pop(letter)
    other = centres[rng.choice(list(centres))]

    def circle(x, y):
        shapes = (x + 6.3, y, 3.6, 2.8), (x, y, 3, 2.9), (x + 4, y, 7.5, 3.2), (x + 22, y, 17, 3)
        hand.ring(*np.array(shapes[rng.integers(4)]) + rng.normal(0, 0.2, 4))

    if kind.startswith("rubbed out"):
        hand.rubbed_out(*other)
    if kind.startswith("crossed out"):
        hand.fill(*other)
        hand.cancel(*other)
    if kind.startswith("filled") or kind.endswith(("again", "off", "doubled")):
        hand.fill(x, y, spill=rng.uniform(0.3, 0.8) * kind.endswith("untidily"))
    match kind:
        case "ticked":
            hand.tick(x, y)
        case "ticked beside":
            hand.tick(x - rng.uniform(4, 7), y)
        case "crossed":
            hand.cross(x, y)
        case "circled" | "rubbed out, and circled" | "crossed out, and circled":
            circle(x, y)
        case "faint":
            hand.fill(x, y, dark=rng.uniform(0.1, 0.4))
        case "crossed out, and written":
            hand.write(other[0] + rng.choice([-14, -9, 60]), other[1], letter)
        case "others struck off":
            for centre in centres.values():
                hand.cross(*centre, arms=rng.integers(1, 3))
        case "filled, with working":
            hand.write(x + rng.uniform(20, 90), y + rng.uniform(-4, 6), "3.2 x 14 = 44.8")
        case "filled, and another circled":
            circle(*other)
        case "filled, and another ticked":
            hand.tick(other[0] - rng.choice([0, 5]), other[1])
        case "filled, and another in a margin":
            words = rng.choice(["No! {}", "{}", "{} sorry"]).format(rng.choice(list(centres)))
            start = rng.choice([4, hand.page.width / hand.dots - 12]) + rng.uniform(0, 4)
            hand.write(start, rng.choice([first - 5, y, y]), words)
        case "filled, and another by the stem":
            hand.write(x + rng.uniform(0, 25), first - 4, f"I mean {rng.choice(list(centres))}")
        case "doubled":
            hand.fill(*other)
    unsure = "another" in kind or kind in ("rubbed out", "crossed out", "doubled", "blank")
    return None if unsure else letter


def answer(hand, box):
    """Working and a number, or a few lines."""
    x, y, wide, tall = box
    if hypot(wide - 42, tall - 11) < 1:
        hand.write(x + 4, y + 5.5, f"{hand.rng.normal(0, 30):.1f}")
        hand.write(max(30, x - 95), y + 2, "y = 34 + 3.95(4.2)")
    else:
        for line in np.arange(y + 4, y + min(tall, 24) - 4, 8):
            hand.write(x + 2, line, "the line is too low")
