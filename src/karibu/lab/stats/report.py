"""The report: one HTML file that needs no script and no network."""

from pathlib import Path

from mako.template import Template

from karibu.lab.stats import charts
from karibu.lab.stats.survey import Survey
from karibu.text import say
from karibu.text.language import spoken


def as_html(survey: Survey) -> str:
    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    template = Template(source, default_filters=["h"], strict_undefined=True)
    return str(template.render(survey=survey, charts=charts, say=say, language=spoken()))
