"""The coach's review of a followed game: the seat's own decisions, over all the game's legs."""

from karibu.cardboard.notebook import DEALING, Notebook
from karibu.coach import reviews
from karibu.coach.shapes import Review
from karibu.engine.errors import InvalidInput


def review_notebook(notebook: Notebook, progress: reviews.Progress | None = None) -> Review:
    """A move that was made after `at` others is the entry at `at + 1`.

    The decisions are judged from the seat's views, which are known. The chart and what it puts down to
    the rivals and to luck rest on hands that were dealt at random, so the companion does not show them.
    """
    legs = [leg for leg in notebook.follower.legs() if len(leg) > 1]
    if not legs:
        raise InvalidInput("cardboard-nothing-to-review")
    whole = _of_leg(notebook, legs[0], progress)
    for leg in legs[1:]:
        _add(whole, _of_leg(notebook, leg, progress))
    return whole


def _of_leg(notebook: Notebook, leg: range, progress: reviews.Progress | None) -> Review:
    def report(share: float) -> None:
        if progress:
            progress((leg.start + share * len(leg)) / notebook.place)

    review = reviews.review(notebook.follower.game(DEALING, leg), [notebook.setting.seat], report)
    for moment in review["moments"]:
        moment["at"] += leg.start
    for mistake in review["verdicts"][0]["mistakes"]:
        mistake["at"] += leg.start
    return review


def _add(whole: Review, later: Review) -> None:
    [verdict], [more] = whole["verdicts"], later["verdicts"]
    for mistake in more["mistakes"]:
        mistake["turn"] += len(whole["moments"]) - 1
    whole["moments"] += later["moments"][1:]
    verdict["mistakes"] = sorted(verdict["mistakes"] + more["mistakes"], key=lambda each: -each["loss"])
    verdict["decisions"] += more["decisions"]
    verdict["mistake_count"] += more["mistake_count"]
    verdict["skill"] = round(verdict["skill"] + more["skill"], 3)
    verdict["rivals"] = round(verdict["rivals"] + more["rivals"], 3)
    verdict["draw_luck"] = round(verdict["draw_luck"] + more["draw_luck"], 3)
    verdict["end"], verdict["story"], verdict["accuracy"] = more["end"], [], None
    verdict["luck"] = round(verdict["end"] - verdict["start"] - verdict["skill"] - verdict["rivals"], 3)
