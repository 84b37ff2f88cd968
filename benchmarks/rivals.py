"""Bots that the ladder plays against, besides Karibu's own levels."""

import math
from functools import cache

import karibu
from karibu.bots.net.kernel import net_of
from karibu.bots.net.weight_file import shipped
from karibu.bots.registry import bots_for
from karibu.bots.search.lookahead import Search
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.state import Json
from karibu.games.starting import dealt


class EvenDeals:
    """Jambo's search, which reads nothing into its rival's play and deals all unseen cards alike."""

    def __init__(self, seed: int, iterations: int) -> None:
        self._evaluator, self._net = bots_for("jambo").evaluator(), net_of(shipped("jambo"))
        self._chance, self._iterations = Chance(seeded(seed), None), iterations

    def choose(self, view: Json) -> str:
        if len(view["legal_moves"]) == 1:
            return view["legal_moves"][0]
        rulebook, state = dealt(view, self._chance)
        search = Search(self._evaluator, self._net, state, seeded(self._chance.pick(1 << 30)))
        return rulebook.notation.text(search.run(self._iterations, math.inf))


class Hoarder:
    """Never scores. It takes coins with the die that leaves it furthest ahead, and gives all at the end."""

    def choose(self, view: Json) -> str:
        me, rival = view["players"][view["seat"]], view["players"][1 - view["seat"]]
        if view["acted"]:
            is_last_round = view["boat"] == len(karibu.full_rules(view)["tent_prices"])
            return f"donate {me['coins']}" if is_last_round and me["coins"] else "end"
        rivals_last = 6 if rival["passed"] else rival["last_die"]
        return f"coins {_best_die(tuple(view['dice']), me['last_die'], rivals_last)[1]}"


@cache
def _best_die(dice: tuple[int, ...], last: int, rivals_last: int) -> tuple[int, int]:
    """The mover's lead in pips over the rest of the round, and the die that gives it."""
    if max(dice, default=0) <= last:
        return (-_best_die(dice, rivals_last, last)[0], 0) if max(dice, default=0) > rivals_last else (0, 0)
    return max(
        (die - _best_die(dice[:place] + dice[place + 1 :], rivals_last, die)[0], die)
        for place, die in enumerate(dice)
        if die > last
    )


class NeverGives:
    """`strong`, told that the Queen's favour is worth next to nothing, and kept from giving."""

    def __init__(self, seed: int) -> None:
        self._bot = karibu.bot("strong", seed)

    def choose(self, view: Json) -> str:
        move = self._bot.choose(view | {"rules": karibu.full_rules(view) | {"queen_favour": 1}})
        return "end" if move.startswith("donate") else move
