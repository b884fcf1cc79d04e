"""A figure of each player's over time."""

from collections.abc import Callable, Mapping

import flet as ft
import flet_charts as charts

from companion.ledger.money import Notation
from companion.story.chart import Axis, Chart, Points
from screens import theme
from screens.drawing import memoised
from screens.lettering import exact, shortened, width_of

_BELOW = 26  # the room for the hours
_NAME = 16  # the height of one
_DASHES = (None, [9, 4], [2, 3])


@memoised
def chart_over_time(
    chart: Chart, unit: str, notation: Notation, names: Mapping[str, str], is_narrow: bool
) -> ft.Control:
    lines, seats = chart.lines, list(names)
    height = max(240 if is_narrow else 320, _NAME * len(lines))

    def drawn(points: Points, colour: str, width: float, dashes: list[int] | None = None) -> object:
        spots = [charts.LineChartDataPoint(moment, worth) for moment, worth in points]
        return charts.LineChartData(points=spots, color=colour, stroke_width=width, dash_pattern=dashes)

    # The chart's own grid leaves out its top and bottom lines.
    grid = [drawn([(0, mark), (chart.moments.high, mark)], theme.LINE, 1) for mark in chart.figures.marks]
    worths = [
        drawn(lines[player], theme.seat_colour(seat), 2, _DASHES[seat % len(_DASHES)])
        for seat, player in enumerate(seats)
        if player in lines
    ]
    plot = charts.LineChart(
        data_series=[*grid, *worths],
        min_x=chart.moments.low,
        max_x=chart.moments.high,
        min_y=chart.figures.low,
        max_y=chart.figures.high,
        left_axis=_axis(
            chart.figures,
            lambda worth: notation.show(worth, unit),
            12 + 7 * len(notation.show(chart.figures.high, unit)),
        ),
        bottom_axis=_axis(chart.moments, chart.moment, _BELOW),
        interactive=False,
        expand=True,
    )

    room = min(max(width_of(name, 12.5) for name in names.values()), 66 if is_narrow else 130)

    def name(player: str, share: float) -> ft.Control:
        mark = ft.Container(width=10, height=4, bgcolor=theme.seat_colour(seats.index(player)))
        words = exact(shortened(names[player], names.values(), 12.5, room), 12.5, no_wrap=True)
        return ft.Container(ft.Row([mark, words], spacing=4), top=(1 - share) * height, left=0, right=0)

    # Each name stands at the end of its line, so that colour is not all that tells them apart.
    legend = ft.Stack([name(*item) for item in chart.labels(_NAME / height).items()], width=room + 14)
    framed = ft.Container(plot, padding=ft.Padding.only(top=_NAME / 2), expand=True)
    return ft.Row(
        [framed, legend],
        height=height + _BELOW + _NAME / 2,
        spacing=6,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def _axis(axis: Axis, words: Callable[[int], str], size: float) -> charts.ChartAxis:
    labels = [
        charts.ChartAxisLabel(mark, ft.Text(words(mark), size=11.5, color=theme.FAINT)) for mark in axis.marks
    ]
    return charts.ChartAxis(labels=labels, label_size=size, label_spacing=axis.step)
