"""Games that the first seat wins or loses in its next turn."""

import karibu

LAST_SALES = {
    "game": "jambo",
    "closer": 1,
    "phase": "play",
    "actions": 2,
    "players": [
        {"gold": 45, "wares": {"tea": 3, "salt": 3}, "hand": ["tea+tea+tea", "salt+salt+salt"]},
        {"gold": 64, "hand": ["lion"]},
    ],
}
"""Both lots must be sold."""

LAST_GIFT = {
    "game": "livingstone",
    "boat": 10,
    "dice": [6],
    "players": [
        {"coins": 0, "score": 30},
        *[{"coins": 0, "donated": gift, "last_die": 6, "score": 10} for gift in (5, 5)],
    ],
}
"""The coins must be taken, and all given to the Queen."""


def thrown_away(position, *moves):
    game = karibu.from_position(position, seed=1)
    for move in moves:
        game.play(move)
    assert 0 not in game.result.winners
    return game.record()
