"""Cases that players and other programs are known to get wrong."""

from pathlib import Path

import pytest

from tests.engine.cases import check_case, read_cases


@pytest.mark.parametrize(
    "case", read_cases(Path(__file__).with_name("cases.jsonl")), ids=lambda case: case["name"]
)
def test_case(case):
    check_case(case)
