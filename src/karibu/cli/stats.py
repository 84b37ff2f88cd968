"""`karibu stats FOLDER|FILE`: a report on many records."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from karibu.cli.progress import progress_bar
from karibu.engine.errors import InvalidInput
from karibu.text import say


def stats(
    source: Annotated[Path, typer.Argument(metavar="FOLDER|FILE", help=say("stats-help-folder"))],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help=say("stats-help-out"))] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help=say("stats-help-jobs"))] = None,
) -> None:
    from karibu.lab.stats.charts import omissions
    from karibu.lab.stats.outputs import Outputs
    from karibu.lab.stats.printing import show
    from karibu.lab.stats.survey import Survey

    survey = Survey(source)
    outputs = Outputs(out or (source if source.is_dir() else source.parent))
    with progress_bar(say("stats-reading")) as progress:
        survey.read(jobs, progress)
    if not survey.all_totals:
        raise InvalidInput("stats-nothing-to-count", path=source, causes=" ".join(omissions(survey)[:4]))
    outputs.write(survey)
    show(survey)
    for line in omissions(survey):
        print(line, file=sys.stderr)
    print(say("stats-written", {"report": outputs.report, "sheet": outputs.figures}))
    if survey.comparisons:
        print(say("stats-differences-written", {"path": outputs.differences}))
