"""Writes a report: `index.html`, which is self-contained, its figures as JSON, and its plots."""

import base64
from pathlib import Path

import jinja2
import msgspec

from inkdigits.system.files import check_writable, replacing
from inkdigits.types.errors import BadInputError
from inkdigits_training.checkpoint import check_format
from inkdigits_training.studies import plots, significance
from inkdigits_training.studies.report import Report


def write_report(report: Report, output_directory: Path) -> None:
    svgs = {
        plot.name: plots.render_svg(plot) for section in report.sections for plot in section.plots
    }
    source = Path(__file__).with_name("page.html.jinja").read_text("utf-8")
    embedded = {name: base64.b64encode(svg.encode()).decode() for name, svg in svgs.items()}
    html = jinja2.Template(source, autoescape=True).render(
        report=report, images=embedded, rule=significance.VERDICT_RULE
    )
    files = {f"{name}.svg": svg.encode() for name, svg in svgs.items()}
    files |= {"figures.json": msgspec.json.encode(report) + b"\n", "index.html": html.encode()}
    for name, content in files.items():
        with replacing(output_directory / name) as file:
            file.write(content)


def check_destination(output_directory: Path) -> None:
    """Raise `BadInputError` if a report would overwrite unrelated files in `output_directory`."""
    paths = (output_directory / "index.html", output_directory / "figures.json")
    existing = [path for path in paths if path.exists()]
    if existing:
        try:
            figures = (output_directory / "figures.json").read_bytes()
            check_format(figures, output_directory / "figures.json")
            msgspec.json.decode(figures, type=Report)
        except (OSError, msgspec.DecodeError) as error:
            raise BadInputError(
                f"{existing[0]} is no report of ours, and would be overwritten; change --out"
            ) from error
    check_writable(output_directory / "index.html")
