"""Facts about a line of Jambo, the most telling first."""

from collections import Counter
from math import comb

from karibu.coach.lines import Line, Snapshot
from karibu.coach.reasons import MOST_REASONS, percent, unseen_cards
from karibu.coach.registry import Fact, Facts
from karibu.engine.state import Json
from karibu.games.jambo.cards import CARD_NAMES, WARE_NAMES
from karibu.games.jambo.guide import family, lot_named
from karibu.games.starting import from_view, full_rules


def label(move: str, view: Json) -> Fact:
    verb, _, thing = move.partition(" ")
    if move == "choose cards" and (view["pending"] or {}).get("card") == "cheetah":
        return "let-draw", {"count": full_rules(view)["amounts"]["cheetah-cards"]}
    if verb == "choose":
        return f"choose-{thing}", {}
    if verb == "bid":
        return verb, {"gold": int(thing)}
    if thing in WARE_NAMES:
        return f"{verb}-ware", {"ware": thing}
    return (f"{verb}-card", {"card": thing}) if thing else (verb, {})


def sure_result(line: Line) -> bool | None:
    return {"wins": True, "falls-short": False}.get(next(_finish(line), ("", {}))[0])


def facts(line: Line) -> Facts:
    found = list(_all_facts(line)) or list(_pick(line))
    if risk := _guard_risk(line):
        # Whatever else is said may hang on it, so it is among the reasons that are shown.
        found.insert(MOST_REASONS - 1, ("guard-risk", {"percent": percent(risk)}))
    yield from found


def _all_facts(line: Line) -> Facts:
    yield from _finish(line)
    yield from _sales_opened(line)
    yield from _choice(line) if line.snapshots[0].view["pending"] else _action(line)
    yield from _sales_nearer(line)
    yield from _contest(line)
    yield from _new_cards(line)
    yield from _effect(line)
    yield from _side_effects(line)
    yield from _standing(line)


def _pick(line: Line) -> Facts:
    """What the picked ware or card is good for, where the line itself shows nothing."""
    before, thing = line.snapshots[0], line.moves[0].partition(" ")[2]
    if len(before.view["legal_moves"]) == 1:
        yield "only-move", {}
    elif thing in WARE_NAMES:
        cards = [card for card in before.me["hand"] if family(card) == "ware" and thing in _lot(card)]
        yield "ware-wanted", {"ware": thing, "count": len(cards)}
    elif "+" in thing or thing == "all-six":
        price = before.guide["prices"][thing]["sell"]
        yield "lot-lacks", {"card": thing, "price": price, "count": _lacking(before, thing)}
    elif thing in CARD_NAMES:
        yield _card_text(before, thing)
    elif (card := (before.view["pending"] or {}).get("card")) and line.moves[0] == "done":
        yield "stops", {"card": card}
    elif card and family(card) != "ware":
        yield _card_text(before, card)
    else:
        yield "stands-at", {"gold": before.me["gold"], "rival": before.rivals[0]["gold"]}


def _card_text(snapshot: Snapshot, card: str) -> Fact:
    figures = snapshot.guide["figures"]
    return f"effect-{card}", {name: figures[name] for name in figures if name.rpartition("-")[0] == card}


def _finish(line: Line) -> Facts:
    last = line.snapshots[-1]
    if line.moves[-1] != "end":
        return
    gold = {"gold": last.me["gold"] + last.guide["end_bonus"], "rival": last.rivals[0]["gold"]}
    if last.guide["last_turn"]:
        game = from_view(last.view, seed=0)
        game.play("end")
        if game.result and last.view["seat"] in game.result.winners:
            yield "wins-unless-guarded" if _guard_risk(line) else "wins", gold
        else:
            yield "falls-short", gold
    elif last.guide["end_closes"]:
        yield "closes", gold


def _sales_opened(line: Line) -> Facts:
    """A sale that the first move makes possible, by the wares or the card that it brings."""
    before, after, last = line.snapshots[0], _settled(line), line.snapshots[-1]
    opened = _sellable(after) - _sellable(before)
    for snapshot, move in zip(line.snapshots, line.moves, strict=False):
        card = move.removeprefix("sell ")
        if card in opened:
            yield "sells-now", {"card": card, "price": snapshot.guide["lots"][card]["sell"]}
            return
    prices = last.guide["prices"]
    if kept := sorted(opened & _sellable(last)):
        card = max(kept, key=lambda each: prices[each]["sell"])
        yield "sells-later", {"card": card, "price": prices[card]["sell"]}


def _sales_nearer(line: Line) -> Facts:
    """What new wares are good for, if they complete no lot in hand."""
    before, after = line.snapshots[0], _settled(line)
    if not _beyond(after.me, before.me, "wares") or _sellable(after) - _sellable(before):
        return
    for card in sorted(after.guide["lots"]):
        if _lacking(after, card) == 1 < _lacking(before, card):
            yield "one-short", {"card": card, "price": after.guide["prices"][card]["sell"]}
            break
    unknown = _unknown_cards(before)
    was, will_be = (len(_sellers(snapshot, unknown)) for snapshot in (before, after))
    if will_be > was:
        yield "more-sellers", {"percent": percent(will_be / unknown.total())}


def _action(line: Line) -> Facts:
    before = line.snapshots[0]
    verb, _, card = line.moves[0].partition(" ")
    if verb == "draw":
        yield from _draw(before)
    elif verb == "sell":
        yield "sells", {"price": before.guide["lots"][card]["sell"], "gold": line.snapshots[1].me["gold"]}
    elif verb == "buy":
        lot = before.guide["lots"][card]
        yield "buys", {"wares": _lot(card), "price": lot["buy"], "fee": lot["fee"]}
    elif verb == "end":
        if before.guide["end_bonus"]:
            yield "bonus", {"count": before.view["actions"], "gold": before.guide["end_bonus"]}
        if unsold := sorted(_sellable(before)) if before.view["actions"] else []:
            yield "unsold", {"card": unsold[0], "price": before.guide["lots"][unsold[0]]["sell"]}
    elif card == "small-stand":
        spaces = line.snapshots[1].guide["spaces"][before.view["seat"]]
        yield "builds", {"spaces": spaces, "price": before.guide["stand_price"]}
    elif card == "wise-man":
        yield from _wise_man(line)
    elif verb == "play" and family(card) == "utility":
        yield "lays", {"card": card, "used": "yes" if f"use {card}" in line.moves else "no"}


def _draw(before: Snapshot) -> Facts:
    if foreseen := before.view["known"]["deck"]:
        yield "top-card", {"card": foreseen[0]}
        return
    cards = _unknown_cards(before) if before.view["deck_size"] else Counter(before.view["discard"])
    ware_cards = [card for card in cards.elements() if family(card) == "ware"]
    if sellers := _sellers(before, cards):
        yield "draw-sells", {"percent": percent(len(sellers) / cards.total())}
    yield "draw-ware-card", {"percent": percent(len(ware_cards) / cards.total())}


def _wise_man(line: Line) -> Facts:
    gold = 0
    for snapshot, move in zip(line.snapshots, line.moves, strict=False):
        verb, _, card = move.partition(" ")
        if verb in ("buy", "sell"):
            gold += abs(snapshot.guide["lots"][card][verb] - line.snapshots[0].guide["prices"][card][verb])
    if gold:
        yield "better-prices", {"gold": gold}


def _choice(line: Line) -> Facts:
    before, move = line.snapshots[0], line.moves[0]
    pending = before.view["pending"]
    if pending["step"] == "bid":
        lot = {"wares": pending["wares"]} if "wares" in pending else {"cards": pending.get("cards", [])}
        if move != "pass":
            yield f"bids-for-{next(iter(lot))}", lot | {"gold": int(move.removeprefix("bid "))}
        elif pending["bid"]:
            yield "lets-go", {"gold": pending["bid"]}
    elif move == "choose pay" and pending["step"] == "pay":
        yield "keeps-hand", {}
    elif move == "choose discard":
        yield "hands", {"own": before.me["hand_size"], "rival": before.rivals[0]["hand_size"]}
    elif move == "discard":
        yield "draws-on", {"count": before.view["actions"]}
    elif move == "play guard":
        yield "guards", {"card": pending["card"]}
    elif move == "pass" and pending["step"] in before.me["hand"]:
        yield "saves", {"card": pending["step"]}


def _contest(line: Line) -> Facts:
    """What is at stake, where the outcome hangs on the rival's choices or on cards not yet seen."""
    before = line.snapshots[0]
    me, rival, card = before.me, before.rivals[0], line.moves[0].removeprefix("play ")
    if card in ("ape", "hyena", "tribal-elder", "cheetah"):
        yield "hands", {"own": me["hand_size"] - 1, "rival": rival["hand_size"]}
    elif card in ("lion", "snake"):
        yield "utilities", {"own": len(me["utilities"]), "rival": len(rival["utilities"])}
    elif card == "elephant":
        yield "stands", {"own": sum(me["wares"].values()), "rival": sum(rival["wares"].values())}
    elif card in ("arabian-merchant", "traveling-merchant"):
        yield "auction", {"gold": me["gold"], "rival": rival["gold"]}
    elif line.moves[0] == "use supplies" and any(family(each) == "ware" for each in _unknown_cards(before)):
        yield "supplies", {}


def _new_cards(line: Line) -> Facts:
    """Those that the first move itself brings, and not a later action."""
    if all(snapshot.view["pending"] for snapshot in line.snapshots[1:]):
        for code, count in line.new_cards.items():
            yield f"{code}s", {"count": count}


def _effect(line: Line) -> Facts:
    """What the first move changes, once the choices that it opens are made. A trade speaks for itself."""
    before, after = line.snapshots[0], _settled(line)
    if line.moves[0].startswith(("buy ", "sell ", "play small-stand")) or _is_contested(after):
        return
    rival, rival_after = before.rivals[0], after.rivals[0]
    if wares := _beyond(rival, rival_after, "wares"):
        yield "rival-loses-wares", {"wares": dict(wares)}
    if cards := _beyond(rival, rival_after, "utilities"):
        yield "rival-loses-cards", {"cards": list(cards.elements())}
    if wares := _beyond(after.me, before.me, "wares"):
        yield "brings-wares", {"wares": dict(wares)}
    if cards := _beyond(after.me, before.me, "hand"):
        yield "brings-cards", {"cards": list(cards.elements())}
        yield from (_card_text(line.snapshots[0], card) for card in cards if family(card) != "ware")
    if gold := after.me["gold"] - before.me["gold"]:
        yield "earns" if gold > 0 else "costs", {"gold": abs(gold)}
    if lost := sorted(_sellable(before) - _sellable(after)):
        yield "spoils-sale", {"card": lost[0]}


def _is_animal_played(move: str) -> bool:
    return move.startswith("play ") and family(move.removeprefix("play ")) == "animal"


def _guard_risk(line: Line) -> float:
    """The chance that the rival holds a Guard for an animal that is played anywhere in the line."""
    played = zip(line.snapshots, line.moves, strict=False)
    return max(
        (_chance_rival_holds(before, "guard") for before, move in played if _is_animal_played(move)),
        default=0,
    )


def _side_effects(line: Line) -> Facts:
    before, move = line.snapshots[0], line.moves[0]
    if _is_animal_played(move) and not _guard_risk(line):
        yield "guard-risk", {"percent": 0}
    if move in before.guide["ends_drawing"] and before.view["phase"] == "start":
        yield "skips-draw", {}


def _standing(line: Line) -> Facts:
    last = line.snapshots[-1]
    if line.moves[-1] == "end" and not (last.guide["last_turn"] or last.guide["end_closes"]):
        yield "ends-on", {"gold": last.me["gold"] + last.guide["end_bonus"], "rival": last.rivals[0]["gold"]}


def _settled(line: Line) -> Snapshot:
    return next(
        (snapshot for snapshot in line.snapshots[1:] if not snapshot.view["pending"]), line.snapshots[-1]
    )


def _is_contested(snapshot: Snapshot) -> bool:
    """Whether pieces lie between the players, and so only seem to be lost."""
    return (snapshot.view["pending"] or {}).get("card") in ("ape", "elephant", "lion")


def _beyond(player: Json, other: Json, key: str) -> Counter[str]:
    return Counter[str](player[key]) - Counter[str](other[key])


def _sellable(snapshot: Snapshot) -> set[str]:
    return {card for card, lot in snapshot.guide["lots"].items() if lot["sellable"]}


def _lot(card: str) -> dict[str, int]:
    return dict(Counter(lot_named(card)))


def _lacking(snapshot: Snapshot, card: str) -> int:
    return (Counter(_lot(card)) - Counter[str](snapshot.me["wares"])).total()


def _sellers(snapshot: Snapshot, cards: Counter[str]) -> list[str]:
    return [card for card in cards.elements() if family(card) == "ware" and not _lacking(snapshot, card)]


def _known_in_rivals_hand(snapshot: Snapshot) -> list[str]:
    return list(snapshot.view["known"]["hands"][1 - snapshot.view["seat"]])


def _unknown_cards(snapshot: Snapshot) -> Counter[str]:
    """Those whose place the seat does not know."""
    return unseen_cards(snapshot.view) - Counter(
        _known_in_rivals_hand(snapshot) + snapshot.view["known"]["deck"]
    )


def _chance_rival_holds(snapshot: Snapshot, card: str) -> float:
    """If the unknown part of that hand is as good as dealt at random."""
    known, unknown = _known_in_rivals_hand(snapshot), _unknown_cards(snapshot)
    if card in known:
        return 1
    hidden = snapshot.rivals[0]["hand_size"] - len(known)
    return 1 - comb(unknown.total() - unknown[card], hidden) / comb(unknown.total(), hidden)
