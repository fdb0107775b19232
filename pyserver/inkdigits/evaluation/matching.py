"""When a recognised text counts as equal to its label. Points and commas always count alike."""

import re
from collections import Counter
from difflib import SequenceMatcher
from enum import Enum, auto

MIN_PRINT_SIMILARITY = 0.9


class MatchRule(Enum):
    EXACT = auto()
    """Only the kind and amount of whitespace between numbers is ignored."""
    ROWS = auto()
    """Spaces within a row are ignored. A space in the label may separate rows."""
    CELL = auto()
    """As `normalize_cell_text`."""
    DIGITS = auto()
    """Everything but digits is ignored."""

    def is_match(self, label: str, text: str) -> bool:
        label, text = label.replace(",", "."), text.replace(",", ".")
        match self:
            case MatchRule.EXACT:
                return label.split() == text.split()
            case MatchRule.ROWS:
                rows = text.replace(" ", "").split()
                return rows in (label.split(), label.replace(" ", "").split())
            case MatchRule.CELL:
                return normalize_cell_text(label) == normalize_cell_text(text)
            case MatchRule.DIGITS:
                return re.findall(r"\d", label) == re.findall(r"\d", text)


def normalize_cell_text(text: str) -> str:
    """Return `text` with commas as points, and without whitespace or a trailing `. - / =`."""
    return "".join(text.split()).replace(",", ".").rstrip(".-/=")


def is_print_match(label: str, text: str) -> bool:
    """Return whether matching characters, ignoring case, make up 90% of the longer text."""
    label, text = normalize_cell_text(label).casefold(), normalize_cell_text(text).casefold()
    blocks = SequenceMatcher(None, label, text, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / max(len(label), len(text), 1) >= (
        MIN_PRINT_SIMILARITY
    )


def is_number_label(label: str) -> bool:
    """Return whether `label` has a digit before any letter, as `-3.5` and `809g` do."""
    return bool(re.match(r"\W*[\d½]", label))


def count_page_numbers(text: str) -> Counter[str]:
    """Return the multiset of numbers in `text`, without signs or operators."""
    return Counter(re.findall(r"\d+(?:[.:/]\d+)*", text.replace(",", ".")))
