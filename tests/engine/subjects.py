"""What the shared tests must know of each game. It is worked out from positions alone, not by the engine."""

import copy
import random
from collections import Counter

import karibu
from karibu.games.registry import RULEBOOKS


def full_rules(position):
    return RULEBOOKS[position["game"]].full_rules(position["rules"])


def _some_copies(name, dice):
    cards = RULEBOOKS[name].full_rules("standard")["cards"]
    kept = dice.choice([0.15, 0.5, 1])
    return {card: dice.choice([1, 2, 3, 15]) if dice.random() < kept else 0 for card in cards}


def _dealt_anew(piles, dice):
    """Shuffle piles together, and deal them back at the same sizes."""
    cards = [card for pile in piles for card in pile]
    dice.shuffle(cards)
    return [[cards.pop() for _ in pile] for pile in piles]


class Jambo:
    @staticmethod
    def random_rules(dice):
        cards = _some_copies("jambo", dice)
        return {
            "start_gold": dice.choice([0, 1, 3, 20, 40]),
            "goal_gold": dice.choice([25, 45, 60]),
            "start_hand": min(dice.choice([0, 2, 5, 12]), sum(cards.values()) // 2),
            "actions": dice.choice([1, 2, 5, 9]),
            "supply": dice.choice([0, 1, 2, 6, 99]),
            "cards": cards,
            "prices": {"all-six": {"buy": dice.randint(0, 12), "sell": dice.randint(0, 30)}},
        }

    @staticmethod
    def check_pieces(game):
        position = game.position()
        rules, pending = full_rules(position), position["pending"] or {}
        cards = Counter(position["deck"] + position["discard"])
        cards.update(pending.get("cards", []) + pending.get("pool", []))
        cards.update([pending["borrowed"]] if "borrowed" in pending else [])
        wares = Counter(game.view(None)["supply"]) + Counter(pending.get("wares", {}))
        for seat, player in enumerate(position["players"]):
            cards.update(player["hand"] + player["utilities"] + ["small-stand"] * player["stands"])
            wares.update(player["wares"])
            assert player["gold"] >= 0
            assert sum(player["wares"].values()) <= 6 + 3 * player["stands"]
            assert len(player["utilities"]) <= 3 + (pending.get("step") == "make-room")
            assert Counter(position["known"]["hands"][seat]) <= Counter(player["hand"])
        assert cards == +Counter(rules["cards"])
        assert wares.total() == 6 * rules["supply"]
        assert set(wares.values()) <= {rules["supply"]}

    @staticmethod
    def money(position):
        return sum(player["gold"] for player in position["players"])

    @staticmethod
    def from_the_bank(event):
        gains = {"sell": ["price"], "earn": ["gold"], "end": ["bonus"]}
        costs = {"buy": ["price", "fee"], "build": ["price"], "store": ["fee"]}
        costs |= {"pay": ["gold"], "win-auction": ["gold"]}
        gained = sum(event[key] for key in gains.get(event["code"], []))
        return gained - sum(event[key] for key in costs.get(event["code"], []))

    @staticmethod
    def other_secrets(position, seat, dice):
        """The position, with all that the seat cannot see dealt again."""
        position = copy.deepcopy(position)
        known, pending = position["known"], position["pending"] or {}
        rivals = [owner for owner in (0, 1) if owner != seat]
        seen = known["public" if seat is None else "hands"]
        top = [] if seat is None else known["deck"][seat]
        sees_turned = pending.get("step") == "bid" or seat == pending.get("seat")
        sees_turned = sees_turned or (seat is not None and pending.get("rival_knows"))
        # The Dancer shows that a hand has a ware card, and a Hyena's victim must stay shown to its player.
        if pending.get("card") in ("dancer", "hyena"):
            rivals = []
        piles = [position["deck"][len(top) :], [] if sees_turned else pending.get("cards", [])]
        for owner in rivals:
            piles.append(
                list((Counter(position["players"][owner]["hand"]) - Counter(seen[owner])).elements())
            )
        deck, turned, *hands = _dealt_anew(piles, dice)
        position["deck"] = top + deck
        if turned:
            pending["cards"] = turned
        for owner, hand in zip(rivals, hands, strict=True):
            position["players"][owner]["hand"] = seen[owner] + hand
            known["hands"][owner] = seen[owner]
        known["deck"] = [position["deck"][: len(cards)] for cards in known["deck"]]
        return position


class Livingstone:
    @staticmethod
    def random_rules(dice):
        stones = ["rubble", "white", "clear", "blue", "red"]
        return {
            "tent_prices": [dice.randint(0, 4) for _ in range(dice.choice([1, 3, 12]))],
            "row_bonuses": [dice.randint(0, 13) for _ in range(6)],
            "tents": dice.choice([0, 2, 11]),
            "start_coins": dice.choice([0, 3, 300]),
            "stones": {stone: dice.choice([0, 0, 1, 3, 99]) for stone in stones},
            "gem_prices": {gem: dice.randint(0, 20) for gem in stones[2:]},
            "cards": _some_copies("livingstone", dice),
        }

    @staticmethod
    def check_pieces(game):
        position = game.position()
        rules = full_rules(position)
        cards = Counter(position["deck"] + position["discard"] + position["boxed"])
        stones = Counter(game.view(None)["bag"]) + Counter(position["aside"])
        for seat, player in enumerate(position["players"]):
            cards.update(player["hand"])
            stones.update(player["gems"])
            chest = position["known"]["chests"][seat]
            assert player["coins"] >= 0
            assert "collapse" not in player["hand"]
            assert chest["least"] <= player["donated"] <= chest["most"] <= player["donated"] + player["coins"]
            assert sum(tent["seat"] == seat for tent in position["tents"]) <= rules["tents"]
        assert cards == +Counter(rules["cards"])
        assert stones == +Counter(rules["stones"])

    @staticmethod
    def money(position):
        return sum(player["coins"] + player["donated"] for player in position["players"])

    @staticmethod
    def from_the_bank(event):
        gain = {"coins": "die", "sell": "coins", "earn": "coins"}.get(event["code"])
        return event[gain] if gain else -event.get("price", 0)

    @staticmethod
    def other_secrets(position, seat, dice):
        """The position, with all that the seat cannot see dealt again."""
        position = copy.deepcopy(position)
        rivals = [owner for owner in range(len(position["players"])) if owner != seat]
        collapses = [card for card in position["deck"] if card == "collapse"]
        piles = [[card for card in position["deck"] if card != "collapse"]]
        deck, *hands = _dealt_anew(piles + [position["players"][owner]["hand"] for owner in rivals], dice)
        position["deck"] = dice.sample(deck + collapses, len(position["deck"]))
        for owner, hand in zip(rivals, hands, strict=True):
            player, chest = position["players"][owner], position["known"]["chests"][owner]
            money, donated = player["coins"] + player["donated"], dice.randint(chest["least"], chest["most"])
            player.update(hand=hand, donated=donated, coins=money - donated)
        return position


SUBJECTS = {"jambo": Jambo, "livingstone": Livingstone}


def random_game(name, seed):
    """A new game for any number of players: under a preset for an even seed, else under random rules."""
    dice, rulebook = random.Random(seed), RULEBOOKS[name]
    players = dice.randint(rulebook.min_players, rulebook.max_players)
    rules = SUBJECTS[name].random_rules(dice) if seed % 2 else dice.choice(rulebook.presets)
    return karibu.new_game(name, players=players, seed=seed, rules=rules)


def lively_move(game, dice):
    """A random verb first, so that the many bids and gifts do not crowd out the rest."""
    moves = game.legal_moves()
    verbs = sorted({move.split()[0] for move in moves})
    weights = [0.15 if verb in ("end", "donate") else 1 for verb in verbs]
    verb = dice.choices(verbs, weights)[0]
    fitting = [move for move in moves if move.split()[0] == verb]
    return dice.choice(fitting[:3] if verb in ("bid", "donate") else fitting)


def decisions(name, games, most_moves=400):
    """The one game at each decision of several seeded games, and at their ends."""
    for seed in range(games):
        game, dice = random_game(name, seed), random.Random(seed)
        yield game
        while game.to_move is not None and game.move_count < most_moves:
            game.play(lively_move(game, dice))
            yield game


def played(name, seed, most_moves=400):
    game, dice = random_game(name, seed), random.Random(seed)
    while game.to_move is not None and game.move_count < most_moves:
        game.play(lively_move(game, dice))
    return game


def viewers(game):
    return [None, *range(game.players)]
