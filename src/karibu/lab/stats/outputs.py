"""The files that a survey leaves."""

import os
from pathlib import Path

from karibu.engine.errors import InvalidInput
from karibu.files import replace_file, writing
from karibu.lab.stats.csv_files import differences_csv, figures_csv
from karibu.lab.stats.report import as_html
from karibu.lab.stats.survey import Survey


class Outputs:
    """A folder that cannot take them is refused before any record is read."""

    def __init__(self, folder: Path) -> None:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise InvalidInput("stats-cannot-write", path=folder)
        self.report, self.figures = folder / "stats.html", folder / "stats.csv"
        self.differences = folder / "stats-differences.csv"

    def write(self, survey: Survey) -> None:
        replace_file(self.report, as_html(survey).encode())
        replace_file(self.figures, figures_csv(survey.all_totals).encode())
        # An earlier run's differences must not pass for this one's.
        if survey.comparisons or self.differences.exists():
            replace_file(self.differences, differences_csv(survey.comparisons).encode())
