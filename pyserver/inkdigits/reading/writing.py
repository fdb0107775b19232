"""What is written in an input, as the recogniser found it and before any classifier is asked."""

from dataclasses import dataclass, field

from inkdigits.recognition.ink import DrawnInk
from inkdigits.recognition.recognise import Found
from inkdigits.types.box import Box
from inkdigits.types.results import Ignored, PageInfo


@dataclass(slots=True)
class Draft:
    """A number's characters."""

    found: list[Found]
    page: int
    trust: float
    """The chance that these are the number's characters: none is missing, and it is handwritten."""
    starts_row: bool = False

    @property
    def box(self) -> Box:
        return (
            self.found[0].ink.box
            if len(self.found) == 1
            else Box.around(each.ink.box for each in self.found)
        )


@dataclass(slots=True)
class Writing:
    drafts: list[Draft] = field(default_factory=list)
    ignored: list[Ignored] = field(default_factory=list)
    trust: float = 1.0
    """The chance that no number is among the ignored ink."""
    pages: list[PageInfo] = field(default_factory=list)
    lone_shapes: list[DrawnInk] = field(default_factory=list)
    """The ignored rows of a drawing that could each be one digit in an unusual hand."""

    def extend(self, more: Writing) -> None:
        self.drafts += more.drafts
        self.ignored += more.ignored
        self.trust *= more.trust
        self.pages += more.pages
        self.lone_shapes += more.lone_shapes
