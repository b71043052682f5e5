"""The plots of one export, each drawn once."""

from dataclasses import dataclass
from hashlib import sha256

from generator.figures.drawing import arrange
from generator.figures.render import Plotter
from generator.record.blocks import Figure

_SIZES = {"small": (196.0, 126.0), "medium": (256.0, 184.0), "large": (320.0, 200.0)}
_LETTERING = 9.0
# Makes the lettering about the size of a web page's text.
_PIXELS_A_POINT = 1.75


@dataclass(frozen=True)
class Picture:
    """`width` is in CSS pixels."""

    name: str
    width: int


class Pictures:
    def __init__(self, plotter: Plotter) -> None:
        self._plotter = plotter
        self._drawn: dict[Figure, Picture] = {}
        self.files: dict[str, bytes] = {}

    def of(self, figure: Figure) -> Picture:
        if figure not in self._drawn:
            width, height = _SIZES[figure.size]
            png = self._plotter.render(arrange(figure, width, height, _LETTERING), "png")
            # Students can see an image's address, so it says nothing of the plot or its order.
            name = f"plot-{sha256(png).hexdigest()[:16]}.png"
            self.files[name] = png
            self._drawn[figure] = Picture(name, round(width * _PIXELS_A_POINT))
        return self._drawn[figure]
