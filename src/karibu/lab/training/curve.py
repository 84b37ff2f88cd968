"""Draws the learning curve."""

from html import escape

from karibu.lab.training.checkpoint import Plan, Stage
from karibu.text import say
from karibu.text.wording import numeral

_WIDTH, _HEIGHT, _MARGIN = 560, 320, 50


def curve_svg(plan: Plan, stages: list[Stage], par: float) -> str:
    """The share of wins against `casual`, by games of self-play. A filled dot is a promoted net."""
    most_games = max(plan.games, stages[-1].games)

    def x(games: float) -> int:
        return round(_MARGIN + (_WIDTH - 2 * _MARGIN) * games / most_games)

    def y(share: float) -> int:
        return round(_HEIGHT - _MARGIN - (_HEIGHT - 2 * _MARGIN) * share)

    def rule(share: float, style: str) -> str:
        return f'<path d="M{x(0)} {y(share)}H{x(most_games)}" {style}/>'

    def label(left: int, top: int, anchor: str, text: str) -> str:
        return f'<text x="{left}" y="{top}" text-anchor="{anchor}">{escape(text)}</text>'

    title = say("lab-curve-title", {"title": say(f"{plan.game}-title")})
    parts = [
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="#fff"/>',
        label(_WIDTH // 2, 28, "middle", title),
    ]
    for quarter in range(5):
        share = quarter / 4
        parts += [rule(share, 'stroke="#ddd"'), label(x(0) - 6, y(share) + 4, "end", f"{share:.0%}")]
        parts.append(label(x(most_games * share), y(0) + 18, "middle", numeral(most_games * share, ",.0f")))
    parts.append(rule(par, 'stroke="#555" stroke-dasharray="4"'))
    parts.append(label(x(most_games) + 6, y(par) + 4, "start", say("lab-curve-par")))
    points = [(x(stage.games), y(stage.against_casual)) for stage in stages]
    path = " ".join(f"{left},{top}" for left, top in points)
    parts.append(f'<polyline points="{path}" fill="none" stroke="#b5471f" stroke-width="2"/>')
    for stage, (left, top) in zip(stages, points, strict=True):
        fill = "#b5471f" if stage.promoted else "#fff"
        parts.append(f'<circle cx="{left}" cy="{top}" r="4" fill="{fill}" stroke="#b5471f"/>')
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}"'
    return "\n".join([f'{opening} font-family="sans-serif" font-size="12">', *parts, "</svg>\n"])
