"""What must hold on a page of any unit."""

from tests.solver.reading import insist


def check_frame(plot, points):
    for x, y in points:
        inside = plot.x.low <= x <= plot.x.high and plot.y.low <= y <= plot.y.high
        insist(inside, f"({float(x)}, {float(y)}) is off the plot")


def check_page(page):
    for plot in page.every("plots"):
        check_frame(plot, plot.points)
