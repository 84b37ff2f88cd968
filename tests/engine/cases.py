"""Checks rule cases: a position, some moves, and what must then be true."""

import json

import karibu


def read_cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def check_case(case):
    game = karibu.from_position(case["position"], seed=1)
    for move in case["moves"]:
        game.play(move)
    offered = set(game.legal_moves())
    assert offered >= set(case.get("legal", []))
    assert offered.isdisjoint(case.get("illegal", []))
    if "only" in case:
        assert offered == set(case["only"])
    whole = game.position() | {"to_move": game.to_move, "result": game.view(None)["result"]}
    for path, expected in case.get("expect", {}).items():
        found = whole
        for key in path.split("."):
            found = found[int(key) if isinstance(found, list) else key]
        if key in ("hand", "utilities", "used"):
            found, expected = sorted(found), sorted(expected)
        assert found == expected, path
