"""A cell's recognised value, with the alternatives that a form's rules may choose among."""

from dataclasses import dataclass, field

from inkdigits.types.box import Box
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content


@dataclass
class CellPrediction:
    """The content of a cell, before a confidence threshold gives it a status."""

    content: Content = Content.NOTHING
    text: str = ""
    hypotheses: dict[str, float] = field(default_factory=dict)
    """The n-best list: the most probable texts, each with its probability."""
    confidence_scale: float = 1.0
    """Multiplies every probability, for doubts that do not depend on the text."""
    problem: str = ""

    @property
    def confidence(self) -> float:
        return min(1, self.confidence_scale * self.hypotheses.get(self.text, 1))

    def flag_problem(self, problem: str, max_confidence: float) -> None:
        """Record `problem` unless there is an earlier one, and cap the confidence."""
        self.problem = self.problem or problem
        self.confidence_scale = min(self.confidence_scale, max_confidence)

    def to_cell(self, box: Box, min_confidence: float) -> Cell:
        """Return the cell at `box`, which is `unsure` below `min_confidence` or with a problem."""
        is_unread = self.content == Content.WORDS and not self.text
        if self.confidence < min_confidence or self.problem or is_unread:
            status = Status.UNSURE
        else:
            status = Status.OK if self.text else Status.EMPTY
        return Cell(self.text, self.confidence, status, self.content, box, self.problem)
