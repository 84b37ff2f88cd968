"""Facts about a line of Livingstone, the most telling first."""

from karibu.coach.lines import Line, Snapshot
from karibu.coach.livingstone.puzzles import LivingstoneGoal
from karibu.coach.reasons import percent
from karibu.coach.registry import Fact, Facts
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.state import Json
from karibu.games.livingstone.scoring import score_column
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.starting import dealt, from_view, full_rules

_DIE_VERBS = ("card", "coins", "mine", "tent")


def label(move: str, view: Json) -> Fact:
    verb, *rest = move.split()
    if verb == "tent":
        return verb, {"die": int(rest[0]), "row": _row(move), "free": "yes" if "free" in rest else "no"}
    if verb in _DIE_VERBS:
        return verb, {"die": int(rest[0])}
    if verb == "donate":
        return verb, {"coins": int(rest[0])}
    return verb, {{"sell": "stone", "play": "card"}[verb]: rest[0]} if rest else {}


def sure_result(line: Line) -> bool | None:
    last, move = line.snapshots[-1], line.moves[-1]
    if move not in ("end", "pass") or not last.guide["last_round"]:
        return None
    endings = [each.result for each in LivingstoneGoal(last.view).outcomes(from_view(last.view, 0), move)]
    if all(result and result.winners == [last.view["seat"]] for result in endings):
        return True
    return False if all(endings) and last.guide["chest"] == "out" and not _favour(last) else None


def curve_players(view: Json) -> int:
    """Under a favour two players play for points, as three do, and not for the gift alone."""
    return max(len(view["players"]), 3 if full_rules(view)["queen_favour"] else 0)


def facts(line: Line) -> Facts:
    takes_die = line.moves[0].startswith(_DIE_VERBS)
    yield from _die(line) if takes_die else _free_move(line)
    if line.snapshots[0].guide["last_round"]:
        yield from _gift(line)
    if takes_die:
        yield from _further_dice(line)
    yield from _money(line.snapshots[0])


def _die(line: Line) -> Facts:
    before, move = line.snapshots[0], line.moves[0]
    verb, die, *_ = move.split()
    if verb == "tent":
        site = before.guide["sites"][str(_row(move))]
        yield "tent", {"points": site["points"], "price": before.me["coins"] - line.snapshots[1].me["coins"]}
        if site["bonus"]:
            yield "row-bonus", {"row": _row(move), "points": site["bonus"]}
    elif verb == "mine":
        odds = before.guide["dice"][die]
        yield "mine", {"percent": percent(odds["gem_chance"]), "coins": round(odds["mean_coins"], 1)}
    elif verb == "coins":
        yield "coins", {"count": int(die), "purse": line.snapshots[1].me["coins"]}
    else:
        yield "card", {"die": int(die)}
        risk, own = before.guide["collapse_chance"], _gem_worth(before, before.me)
        theirs = sum(_gem_worth(before, rival) for rival in before.rivals)
        if risk and own + theirs:
            yield "collapse", {"percent": percent(risk), "own": own, "rivals": theirs}


def _free_move(line: Line) -> Facts:
    before, (verb, _, thing) = line.snapshots[0], line.moves[0].partition(" ")
    if verb == "sell":
        yield "sells", {"stone": thing, "count": before.guide["gem_prices"][thing]}
    elif verb == "donate" and not before.guide["last_round"]:
        yield "early-gift", {"purse": line.snapshots[1].me["coins"]}
    elif verb == "pass":
        yield "passes", {"count": _dice_above(before, before.me["last_die"])}
    elif verb == "end" and (worth := _gem_worth(before, before.me)):
        yield "keeps-gems", {"coins": worth, "points": before.guide["gem_points"][before.view["seat"]]}
    elif thing == "second-die":
        yield "second-die", {"count": _dice_above(before, before.me["last_die"])}
    elif thing == "boat-stays":
        yield from _boat_stays(before)
    elif verb == "play":
        gains = before.guide["card_gains"][thing]
        yield from ((f"gains-{key}", {"count": gains[key]}) for key in ("points", "coins") if gains[key])
    if verb in ("sell", "play") and not before.view["acted"]:
        price = before.guide["tent_prices"][before.view["boat"] - 1]
        if before.me["coins"] < price <= line.snapshots[1].me["coins"]:
            yield "affords-tent", {"price": price}


def _boat_stays(before: Snapshot) -> Facts:
    _, state = dealt(before.view, Chance(seeded(0), None))
    assert isinstance(state, LivingstoneState)
    scores = [explorer.score for explorer in state.explorers]
    score_column(state)
    points = [explorer.score - score for explorer, score in zip(state.explorers, scores, strict=True)]
    yield "boat-stays", {"own": points.pop(before.view["seat"]), "rival": max(points)}


def _gift(line: Line) -> Facts:
    last = line.snapshots[-1]
    if line.moves[-1] in ("end", "pass") or line.moves[0].startswith("donate"):
        stake = "favour" if _favour(last) else "queen"
        # A Boat Stays in hand keeps the chest in doubt only for as long as it may still be played.
        is_settled = last.guide["chest"] == "ahead" and _ends_the_game(line)
        yield f"{stake}-{'safe' if is_settled else last.guide['chest']}", {"chest": last.me["donated"]}


def _ends_the_game(line: Line) -> bool:
    if line.moves[-1] not in ("end", "pass"):
        return False
    game = from_view(line.snapshots[-1].view, seed=0)
    game.play(line.moves[-1])
    return game.result is not None


def _further_dice(line: Line) -> Facts:
    before = line.snapshots[0]
    higher = _dice_above(before, int(line.moves[0].split()[1]))
    if higher:
        yield "higher-dice", {"count": higher, "rivals": sum(before.guide["in_round"]) - 1}
    else:
        yield "last-die", {}


def _money(now: Snapshot) -> Facts:
    """With gems at their price, since those can be sold for the Queen."""
    means = [player["money"] + _gem_worth(now, player) for player in (now.me, *now.rivals)]
    if _favour(now):
        yield "money-for-favour", {"own": means[0], "rival": max(means[1:])}
    else:
        yield "money", {"own": means[0], "rival": min(means[1:]), "rivals": len(means) - 1}


def _favour(snapshot: Snapshot) -> int:
    return int(snapshot.guide["figures"]["queen_favour"])


def _row(move: str) -> int:
    """The last number in a tent's move: its `row`, or else its die."""
    return int(move.removesuffix(" free").split()[-1])


def _dice_above(snapshot: Snapshot, die: int) -> int:
    return sum(other > die for other in snapshot.view["dice"])


def _gem_worth(snapshot: Snapshot, player: Json) -> int:
    return sum(snapshot.guide["gem_prices"][gem] * held for gem, held in player["gems"].items())
