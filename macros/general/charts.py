"""Bar and line charts, as inline SVG."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.boxes import figure
from rules_core.common.wording import Wordable, fill

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 520, 52, 512, 22, 222
_LETTER_WIDTH = 9
_LEGEND_LINE = 22


@dataclass(frozen=True)
class _Plot:
    """Turns a place along the bottom and a value into coordinates."""

    book: Book
    labels: Sequence[Wordable]
    ticks: Sequence[float]
    form: str

    @property
    def step(self) -> float:
        return (_RIGHT - _LEFT) / len(self.labels)

    def x(self, place: float) -> float:
        return round(_LEFT + (place + 0.5) * self.step, 1)

    def y(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)

    def worded(self, value: float) -> str:
        return fill(self.form, {"n": value}, self.book.lang)

    def stride(self, texts: Sequence[Wordable]) -> int:
        """Every how many places one of `texts` fits without touching the next."""
        widest = max(len(self.book.say(text)) for text in texts) * _LETTER_WIDTH + 4
        return math.ceil(widest / self.step)

    def read_aloud(self, values: Sequence[float]) -> str:
        pairs = zip(self.labels, values, strict=True)
        return "; ".join(f"{self.book.say(label)}: {self.worded(value)}" for label, value in pairs)


def _ticks(values: Sequence[float]) -> list[float]:
    """Round values from zero, or from below it, that take in all of `values`."""
    low, high = min(0, *values), max(0, *values)
    rough = (high - low) / 5 or 0.2
    power = 10 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough - 1e-12)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [round(place * step, 10) for place in range(first, max(last, first + 1) + 1)]


def _chart(plot: _Plot, template: str, caption: Wordable, axis: Wordable, **parts: Any) -> Markup:
    frame = {"width": _WIDTH, "left": _LEFT, "right": _RIGHT, "bottom": _BOTTOM}
    below = _BOTTOM + (50 if axis else 28)
    svg = plot.book.render(template, plot=plot, axis=axis, below=below, **frame, **parts)
    return figure(plot.book, svg, caption, kind="chart")


def bar_chart(
    book: Book,
    bars: Mapping[Any, float],
    caption: Wordable,
    *,
    axis: Wordable = "",
    form: str = "{n:%}",
    highlight: Collection[Any] | None = None,
) -> Markup:
    """One bar a label. With `highlight`, the other bars are drawn hollow."""
    values = [float(value) for value in bars.values()]
    plot = _Plot(book, list(bars), _ticks(values), form)
    solid = [highlight is None or label in highlight for label in bars]
    numbered = plot.stride([plot.worded(value) for value in values]) == 1
    return _chart(
        plot, "bar_chart.html", caption, axis, values=values, solid=solid, numbered=numbered
    )


def line_chart(
    book: Book,
    labels: Sequence[Wordable],
    lines: Mapping[Any, Sequence[float]],
    caption: Wordable,
    *,
    axis: Wordable = "",
    form: str = "{n:%}",
) -> Markup:
    """One line a name, with a value for each of `labels`. Six lines can be told apart."""
    series = {name: [float(value) for value in values] for name, values in lines.items()}
    plot = _Plot(book, list(labels), _ticks([v for line in series.values() for v in line]), form)
    room = max(len(book.say(name)) for name in series) * _LETTER_WIDTH + 48
    across = max(1, (_RIGHT - _LEFT) // room)
    legend = [(_LEFT + n % across * room, n // across * _LEGEND_LINE) for n in range(len(series))]
    return _chart(plot, "line_chart.html", caption, axis, series=series, legend=legend)


def macros(book: Book) -> dict[str, Any]:
    return {"bar_chart": partial(bar_chart, book), "line_chart": partial(line_chart, book)}
