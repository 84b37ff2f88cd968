"""The two files that a survey leaves."""

import os
from pathlib import Path

from karibu.engine.errors import InvalidInput
from karibu.files import replace_file
from karibu.lab.stats.report import as_html
from karibu.lab.stats.sheet import as_csv
from karibu.lab.stats.survey import Survey


class Outputs:
    """A folder that cannot take them is refused before any record is read."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise InvalidInput("stats-cannot-write", path=folder)
        self.report, self.sheet = folder / "stats.html", folder / "stats.csv"

    def write(self, survey: Survey) -> None:
        replace_file(self.report, as_html(survey).encode())
        replace_file(self.sheet, as_csv(survey.ledgers).encode())
