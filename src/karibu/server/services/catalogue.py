"""The games and the bots that the server offers."""

from karibu.bots import LEVELS
from karibu.games.registry import RULEBOOKS, manifest_of
from karibu.games.starting import guide, new_game
from karibu.server.offered_bots import OfferedBot, names_for
from karibu.server.schemas.answers import Catalogue, GameInfo


def catalogue(own_bots: tuple[OfferedBot, ...]) -> Catalogue:
    games = [
        GameInfo(
            name=book.name,
            min_players=book.min_players,
            max_players=book.max_players,
            default_players=book.default_players,
            usual_level=manifest_of(book.name).usual_level,
            preset_for_two=manifest_of(book.name).preset_for_two,
            presets={preset: book.full_rules(preset) for preset in book.presets},
            editions=book.values.in_full(),
            guide=guide(new_game(book.name, seed=0).view(None)),
            own_bots=names_for(book.name, own_bots),
        )
        for book in RULEBOOKS.values()
    ]
    return Catalogue(games=games, bots=list(LEVELS))
