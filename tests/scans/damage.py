"""What copiers, feeders and phones do to a page. Each takes and gives a grey picture."""

from functools import cache
from itertools import pairwise

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

BILINEAR = Image.Resampling.BILINEAR


@cache
def _grain(strength):
    shades = np.random.default_rng(strength).normal(128, strength, (700, 700))
    return shades.clip(0, 255).astype(np.uint8)


def _noisy(picture, rng, strength):
    tile = Image.fromarray(np.roll(_grain(strength), rng.integers(700, size=2), (0, 1)))
    noise = Image.new("L", picture.size)
    for x in range(0, picture.width, 700):
        for y in range(0, picture.height, 700):
            noise.paste(tile, (x, y))
    return ImageChops.add(picture, noise, offset=-128)


def _choose_tones(rng):
    black, white, gamma = rng.uniform(0, 35), rng.uniform(228, 255), rng.uniform(0.85, 1.25)
    return [round(black + (white - black) * (n / 255) ** gamma) for n in range(256)]


def on_other_paper(page, dots, unprintable=4.2):
    """A4 on Letter or Letter on A4, centred at actual size, with the ends left unprinted."""
    wide, tall = (215.9, 279.4) if page.height > 290 * dots else (210, 297)
    sheet = Image.new("L", (round(wide * dots), round(tall * dots)), 255)
    sheet.paste(page, ((sheet.width - page.width) // 2, (sheet.height - page.height) // 2))
    blank = 0, round(unprintable * dots)
    return ImageOps.expand(ImageOps.crop(sheet, blank), blank, 255)


# Each hole's mm from the middle of the edge, the mm in from that edge, and the diameter.
PUNCHES = {
    "three": ((-108, 0, 108), 12.7, 8),
    "two": ((-40, 40), 12, 6),
    "four": ((-120, -40, 40, 120), 12, 6),
}


def punch(page, dots, kind, shade=0, *, back=False):
    """Against a white lid, a `shade` of None, a hole shows only as a shadow on part of its rim.

    None goes through writing, which no reader could then see.
    """
    places, inset, diameter = PUNCHES[kind]
    pen, radius = ImageDraw.Draw(page), diameter / 2 * dots
    x = page.width - inset * dots if back else inset * dots
    for y in (page.height / 2 + each * dots for each in places):
        box = x - radius, y - radius, x + radius, y + radius
        outer = page.crop((x, box[1], *box[2:]) if back else (*box[:2], x, box[3]))
        if outer.getextrema()[0] < 170:
            continue
        pen.ellipse(box, 255 if shade is None else shade)
        if shade is None:
            pen.arc(box, 150, 390, 130, round(0.35 * dots))


def staple(page, dots, x, y, degrees):
    dx, dy = 6 * np.cos(np.radians(degrees)), 6 * np.sin(np.radians(degrees))
    ends = [dots * each for each in (x - dx, y - dy, x + dx, y + dy)]
    ImageDraw.Draw(page).line(ends, 60, round(0.6 * dots))


def shade_edge(page, dots, reach, depth, *, right=False):
    """The shadow of an edge that does not lie flat, which fades over `reach` mm."""
    light = 255 * (1 - depth * (1 - np.arange(page.width) / dots / reach).clip(0))
    row = Image.fromarray(light[None, :: -1 if right else 1].astype(np.uint8))
    return ImageChops.multiply(page, row.resize(page.size))


def handled(page, dots, rng, *, stapled=False, shadow=12):
    """Before it is scanned: the wrong paper, show-through, holes, dust, shadows and staples."""
    if rng.random() < 0.1:
        page = on_other_paper(page, dots)
    if rng.random() < 0.3:
        through = rng.uniform(0.02, 0.08)
        back = ImageChops.offset(ImageOps.mirror(page), 0, round(rng.uniform(3, 9) * dots))
        page = ImageChops.multiply(page, back.point(lambda n: 255 - through * (255 - n)))
    if rng.random() < 0.25:
        shade = (0, 0, 40, 150, None)[rng.integers(5)]
        punch(page, dots, rng.choice(list(PUNCHES)), shade, back=rng.random() < 0.3)
    if rng.random() < 0.15:
        reach, depth = rng.uniform(2, shadow), rng.uniform(0.2, 0.8)
        page = shade_edge(page, dots, reach, depth, right=rng.random() < 0.5)
    if rng.random() < 0.1:
        staple(page, dots, rng.uniform(4, 8), rng.uniform(26, 36), rng.uniform(60, 120))
    pen, wide = ImageDraw.Draw(page), page.width
    for _ in range(rng.integers(40)):
        pen.circle(tuple(rng.uniform(0, page.size)), rng.uniform(0.03, 0.18) * dots, 70)
    if stapled:
        across, down = rng.uniform(24, 36, 2) * dots
        edge, across = (0, across) if rng.random() < 0.5 else (wide, wide - across)
        pen.polygon([(edge, 0), (across, 0), (edge, down)], 235, 120, 2)
    return page


def scanned(page, dots, rng, *, bits=8):
    """Shrunk, stretched by the rollers, skewed, and any way up.

    Its `info` has "blackens" where the grey of the bars, 163, comes out black.
    """
    zoom = rng.choice([1, 1, 0.96, 0.94]) * rng.normal(1, 0.003, 2)
    angle = np.radians(rng.normal(0, 0.5) if rng.random() < 0.8 else rng.uniform(-3, 3))
    turn = np.array([(np.cos(angle), -np.sin(angle)), (np.sin(angle), np.cos(angle))]) / zoom
    middle = np.array(page.size) / 2
    start = middle - turn @ middle + rng.normal(0, 1.2 * dots, 2)
    terms = tuple(np.column_stack([turn, start]).flat)
    lid = int(rng.choice([255, 255, 200, 30]))
    scan = page.transform(page.size, Image.Transform.AFFINE, terms, BILINEAR, fillcolor=lid)
    scan = scan.filter(ImageFilter.BoxBlur(rng.uniform(0, 0.11) * dots))
    scan = scan.point(tones := _choose_tones(rng))
    if rng.random() < 0.12:
        x = rng.uniform(0, scan.width)
        ImageDraw.Draw(scan).line((x, 0, x, scan.height), int(rng.integers(40, 190)), 2)
    scan = _noisy(scan, rng, int(rng.integers(1, 7)))
    scan = scan.rotate(rng.choice([0, 0, 180, 180, 90, 270]), expand=True)
    if bits == 8:
        return scan
    if rng.random() < 0.25:
        return ImageOps.autocontrast(scan, (0.5, 60)).convert("1")
    level = rng.uniform(135, 185)
    scan.info["blackens"] = tones[163] < level
    return scan.point(lambda n: 255 * (n > level), "1")


def photographed(page, dots, rng, *, megapixels, curl):
    """On a desk, at an angle, curled by up to `curl` mm, unevenly lit and a little soft."""
    size = np.sqrt(megapixels * 1e6 / 12) * np.array([3, 4])
    sheet = np.array(page.size)
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    angle = np.radians(rng.normal(0, 2.5))
    turn = np.array([(np.cos(angle), -np.sin(angle)), (np.sin(angle), np.cos(angle))])
    half = sheet / 2 * (size / sheet).min() * rng.uniform(0.76, 0.92)
    seen = size / 2 + (square * half * rng.normal(1, 0.035, (4, 2))) @ turn
    rows = [
        row
        for (x, y), (u, v) in zip(seen, (square + 1) / 2, strict=True)
        for row in ((x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y))
    ]
    matrix = np.append(np.linalg.solve(rows, ((square + 1) / 2).ravel()), 1).reshape(3, 3)
    bend, wave, phase = rng.uniform(-curl, curl, 2) * dots, rng.uniform(2.5, 4.5), rng.random()

    def source(x, y):
        u, v, w = matrix @ (x, y, 1)
        u, v = u / w, v / w
        bulge = np.sin(wave * v + phase) * (1.2 - u), np.sin(wave * u + phase) * (1.3 - 0.8 * v)
        return tuple(sheet * (u, v) + bend * bulge)

    xs, ys = (np.linspace(0, length, 13).astype(int).tolist() for length in size)
    mesh = [
        ((x0, y0, x1, y1), source(x0, y0) + source(x0, y1) + source(x1, y1) + source(x1, y0))
        for x0, x1 in pairwise(xs)
        for y0, y1 in pairwise(ys)
    ]
    desk = int(rng.integers(30, 200))
    photo = page.transform((xs[-1], ys[-1]), Image.Transform.MESH, mesh, BILINEAR, fillcolor=desk)
    light = Image.fromarray(rng.integers(165, 250, (3, 3), np.uint8)).resize((90, 120), BILINEAR)
    if rng.random() < 0.4:
        shadow, (x, y) = Image.new("L", light.size, 255), rng.uniform(0, light.size)
        ImageDraw.Draw(shadow).ellipse(
            (x - 25, y - 20, x + 25, y + 90), int(rng.integers(150, 220))
        )
        light = ImageChops.multiply(light, shadow.filter(ImageFilter.GaussianBlur(2)))
    photo = ImageChops.multiply(photo.point(_choose_tones(rng)), light.resize(photo.size, BILINEAR))
    photo = photo.filter(ImageFilter.BoxBlur(float(rng.uniform(0.08, 0.25) * half[0] / 105)))
    return _noisy(photo, rng, int(rng.integers(2, 7))).rotate(90 * rng.integers(4), expand=True)
