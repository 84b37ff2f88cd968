"""The games for OpenSpiel. Importing this registers each as `karibu_NAME`."""

from karibu.adapters.extras import require

require("pyspiel", extra="openspiel")

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar
from urllib.parse import quote, unquote

import numpy as np
import orjson
import pyspiel

from karibu.adapters.box import require_standard_cards
from karibu.adapters.core.codec import codec_of
from karibu.adapters.core.episode import MOST_TURNS, Episode
from karibu.adapters.gametree import Node, SetUp, root
from karibu.adapters.spaces import array_of
from karibu.engine.arguments import bounded
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.game import Game
from karibu.engine.rulebook import Rulebook
from karibu.engine.settled_chance import OUTCOME_WORDS
from karibu.engine.state import NOBODY, Json
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import from_view, new_game, rules_of

__all__ = ["state_from_view"]

LONGEST_RULES = 100_000
# Loose, but true for any rules: a turn has at most 20 actions, and none of them leads to 2,000 choices.
_MOST_DECISIONS = MOST_TURNS * 20 * 2000
_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def state_from_view(view: Json, seed: int | None = None) -> "SpielState":
    """A state dealt at random among those that fit a view, for an OpenSpiel bot to think from."""
    dealt = from_view(view, seed)
    game = _loaded(dealt.name, dealt.players, _rules_parameter(rules_of(view)))
    set_up = game.root.set_up
    return SpielState(game, Node(set_up, Episode(set_up.codec, dealt, 1)))


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Its parameters are `players`, and `rules`: a preset's name, or the changed values as JSON."""

    rulebook: ClassVar[Rulebook]

    def __init__(self, parameters: Json) -> None:
        rulebook, players = self.rulebook, parameters["players"]
        opening = new_game(rulebook.name, players, 0, _read_rules(parameters["rules"])).view(None)
        require_standard_cards(opening)
        rules = rules_of(opening)
        codec = codec_of(rulebook.name)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(codec.texts),
            max_chance_outcomes=max(map(len, rulebook.outcome_names)),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_MOST_DECISIONS,
        )
        super().__init__(_game_type(rulebook), info, {"players": players, "rules": _rules_parameter(rules)})
        self.root = root(SetUp(codec, rules, players))
        # OpenSpiel makes its observer of information states once, and asks for perfect recall when it does.
        self._grants_recall = True
        self.information_state_tensor_shape()
        self._grants_recall = False

    def __reduce__(self) -> tuple[Any, ...]:
        # Through this module, so that a process that unpickles the game has registered it.
        return _loaded, (self.rulebook.name, self.num_players(), self.get_parameters()["rules"])

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.root)

    def make_py_observer(self, kind: Any = None, parameters: Json | None = None) -> "_Observer":
        # OpenSpiel passes the parameters first when it names no kind.
        if isinstance(kind, dict):
            kind, parameters = None, kind
        private = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if parameters or not (kind is None or (kind.public_info and kind.private_info == private)):
            raise InvalidInput("adapters-one-observer")
        if kind is not None and kind.perfect_recall and not self._grants_recall:
            raise InvalidInput("adapters-no-perfect-recall")
        return _Observer(self.root.set_up.codec.width())


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    @property
    def game(self) -> Game | None:
        """A copy of Karibu's game, as of the last move whose chance is settled. None during the set-up."""
        return None if self.node.episode is None else self.node.episode.game.copy()

    def current_player(self) -> int:
        if self.node.picking is not None:
            return _CHANCE
        seat = self._episode().to_move()
        return _TERMINAL if seat == NOBODY else int(seat)

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.node.odds()

    def returns(self) -> list[float]:
        return [0.0] * self.node.set_up.players if self.node.episode is None else self.node.episode.rewards()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one. Its `history()` starts there."""
        if self.node.picking is not None:
            raise InvalidInput("adapters-chance-node")
        episode = self._episode()
        dealt = from_view(episode.game.view(player), int(sampler() * 2**53))
        return SpielState(
            self.get_game(), Node(self.node.set_up, Episode(episode.codec, dealt, episode.turn))
        )

    def __str__(self) -> str:
        _, episode, move, settled, picking = self.node
        lines = [] if episode is None else [_canonical(episode.game.position())]
        if picking is not None:
            rulebook = self.node.set_up.codec.rulebook
            lines.append("set-up" if episode is None else rulebook.notation.text(move))
            for act in (*settled, picking):
                names = rulebook.outcome_names[act.kind]
                lines.append(" ".join([OUTCOME_WORDS[act.kind], *(names[item] for item in act.picked)]))
        return "\n".join(lines)

    def _legal_actions(self, player: int) -> list[int]:
        return self._episode().legal_actions()

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise IllegalMove("game-over")
        self.node = self.node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        codec, picking = self.node.set_up.codec, self.node.picking
        if player != _CHANCE:
            return codec.texts[bounded(action, "action", 0, len(codec.texts) - 1)]
        names = [] if picking is None else codec.rulebook.outcome_names[picking.kind]
        if picking is None or not 0 <= action < len(names):
            return f"chance {action}"
        return f"{OUTCOME_WORDS[picking.kind]} {names[action]}"

    def _episode(self) -> Episode:
        assert self.node.episode is not None
        return self.node.episode


class _Observer:
    """A seat's view serves as its observation and as its information state."""

    def __init__(self, size: int) -> None:
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        episode, seat = state.node.episode, bounded(player, "player", 0, state.node.set_up.players - 1)
        self.tensor[:] = 0 if episode is None else array_of(episode.observation(seat), np.int16)

    def string_from(self, state: SpielState, player: int) -> str:
        episode = state.node.episode
        return _canonical({"seat": player} if episode is None else episode.game.view(player))


def _canonical(table: Json) -> str:
    return orjson.dumps(table, option=orjson.OPT_SORT_KEYS).decode()


def _rules_parameter(rules: str | Json) -> str:
    """Percent-encoded, since a comma would end the parameter in OpenSpiel's name for the game."""
    return rules if isinstance(rules, str) else quote(_canonical(rules), safe="")


def _read_rules(parameter: object) -> Any:
    if not isinstance(parameter, str) or len(parameter) > LONGEST_RULES:
        raise InvalidInput("adapters-bad-rules", most=LONGEST_RULES)
    text = unquote(parameter).strip()
    try:
        return json.loads(text) if text.startswith("{") else text
    except (ValueError, RecursionError):
        raise InvalidInput("adapters-bad-rules", most=LONGEST_RULES) from None


@lru_cache(maxsize=64)
def _loaded(name: str, players: int, rules: str) -> SpielGame:
    game: SpielGame = pyspiel.load_game(f"karibu_{name}", {"players": players, "rules": rules})
    return game


def _game_type(rulebook: Rulebook) -> Any:
    return pyspiel.GameType(
        short_name=f"karibu_{rulebook.name}",
        long_name=f"Karibu {rulebook.name.title()}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=rulebook.max_players,
        min_num_players=rulebook.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": rulebook.default_players, "rules": "standard"},
    )


for _rulebook in RULEBOOKS.values():
    # A class, since OpenSpiel lets go of its makers after Python has shut down, and a class outlives that.
    _maker = type(f"{_rulebook.name.title()}Game", (SpielGame,), {"rulebook": _rulebook})
    pyspiel.register_game(_game_type(_rulebook), _maker)
