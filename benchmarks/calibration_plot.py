"""Draws stated chances against how often they came true, as SVG."""

from typing import NamedTuple

SIDE = 300
LEFT, TOP = 56, 36
COLOURS = ("#b4481f", "#1f64a8")


class Tenth(NamedTuple):
    """`doubt` is half the 95% interval of the gap between `won` and `stated`."""

    games: int
    stated: float
    won: float
    doubt: float


def plot(title: str, series: dict[str, list[Tenth]]) -> str:
    band = [(0, 0), (0.05, 0), (1, 0.95), (1, 1), (0.95, 1), (0, 0.05)]
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="380" height="384" font-family="sans-serif" '
        'font-size="12" text-anchor="middle">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{_x(0.5)}" y="22" font-weight="bold">{title}</text>',
        f'<polygon points="{" ".join(f"{_x(x)},{_y(y)}" for x, y in band)}" fill="#e8e8e8"/>',
        f'<path d="M{_x(0)},{_y(0)}L{_x(1)},{_y(1)}" stroke="#999"/>',
        f'<rect x="{LEFT}" y="{TOP}" width="{SIDE}" height="{SIDE}" fill="none" stroke="#666"/>',
        f'<text x="{_x(0.5)}" y="{_y(0) + 38}">stated chance</text>',
        f'<text transform="translate(14,{_y(0.5)}) rotate(-90)">how often it was won</text>',
    ]
    for percent in range(0, 101, 20):
        parts.append(f'<text x="{_x(percent / 100)}" y="{_y(0) + 18}">{percent}%</text>')
        parts.append(f'<text x="{LEFT - 5}" y="{_y(percent / 100) + 4}" text-anchor="end">{percent}%</text>')
    for place, (name, tenths) in enumerate(series.items()):
        colour, height = COLOURS[place], 0.94 - 0.06 * place
        parts.append(_dot(0.06, height, colour, hollow=place > 0))
        parts.append(f'<text x="{_x(0.1)}" y="{_y(height) + 4}" text-anchor="start">{name}</text>')
        for _, stated, won, doubt in tenths:
            parts.append(f'<path d="M{_x(stated)},{_y(won - doubt)}V{_y(won + doubt)}" stroke="{colour}"/>')
            parts.append(_dot(stated, won, colour, hollow=place > 0))
    return "\n".join([*parts, "</svg>\n"])


def _dot(x: float, y: float, colour: str, *, hollow: bool) -> str:
    return (
        f'<circle cx="{_x(x)}" cy="{_y(y)}" r="3" stroke="{colour}" fill="{"white" if hollow else colour}"/>'
    )


def _x(share: float) -> float:
    return round(LEFT + SIDE * float(share), 1)


def _y(share: float) -> float:
    return round(TOP + SIDE * (1 - float(share)), 1)
