"""The schema of `figures.json`, from which `index.html` is rendered."""

from enum import StrEnum

import msgspec

Cell = str | float


class Verdict(StrEnum):
    HOLDS = "holds"
    FAILS = "does not hold"
    INCONCLUSIVE = "inconclusive"


class Table(msgspec.Struct):
    caption: str
    columns: dict[str, str]
    """Maps each column heading to the format string of its numbers."""
    rows: list[list[Cell]]


class Series(msgspec.Struct, omit_defaults=True):
    name: str
    x: list[float]
    y: list[float]
    low: list[float] = []
    high: list[float] = []


class Panel(msgspec.Struct, omit_defaults=True):
    x_label: str
    y_label: str
    series: list[Series]
    log_x: bool = False
    log_y: bool = False


class Plot(msgspec.Struct):
    name: str
    caption: str
    panels: list[Panel]


class Criterion(msgspec.Struct):
    """One necessary condition of a claim."""

    verdict: Verdict
    evidence: str


class Section(msgspec.Struct, kw_only=True, omit_defaults=True):
    title: str
    method: str
    recorded: bool = False
    """Whether it comes from the run that ships with the package, not from this machine."""
    verdict: Verdict | None = None
    parts: list[Criterion] = []
    tables: list[Table] = []
    plots: list[Plot] = []

    def __post_init__(self) -> None:
        """Set `verdict` to the worst verdict among `parts`."""
        verdicts = {part.verdict for part in self.parts}
        worst_first = (Verdict.FAILS, Verdict.INCONCLUSIVE, Verdict.HOLDS)
        self.verdict = next((verdict for verdict in worst_first if verdict in verdicts), None)


class Report(msgspec.Struct, kw_only=True):
    format: int = 1
    machine: str
    sections: list[Section]
