"""Names that look alike count as the same."""

import pytest

from karibu.club.names import likeness


@pytest.mark.parametrize(
    "names",
    [
        (
            "Ana",
            "ANA",
            "a n a",
            "Aná",
            "\u0410na",
            "An\u0430",
            "A\u200bna",
            "Ana\ufe0f",
            "\uff21na",
            "\U0001d400na",
        ),
        ("Bill", "BiII", "Bi1l", "Bi|l", "B\u0131ll", "\u0392ill"),
        ("Omar", "0mar", "Ornar", "OMAR", "\u039fmar", "\u00d8mar"),
        ("Dave", "Da\u03bde"),
        ("\u0412\u043e\u0432\u0430", "\u0432\u043e\u0432\u0430", "\u0412\u041e\u0412\u0410", "Boba"),
        ("Strauß", "STRAUSS"),
    ],
    ids=ascii,
)
def test_these_are_one_name(names):
    assert len({likeness(name) for name in names}) == 1


def test_these_are_not():
    names = [
        "Ana",
        "Anna",
        "Ane",
        "Ana.",
        "Ana 2",
        "Ana 3",
        "Uma",
        "Vma",
        "=1+1",
        "+1+1",
        "李明",
        "李朋",
        "किरण",
        "करण",
    ]
    names += [f"member {number}" for number in range(200)]
    assert len({likeness(name) for name in names}) == len(names)
