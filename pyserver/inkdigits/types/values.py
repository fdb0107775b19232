"""Parses written numbers. Rules, lists, workbooks and data frames all use these functions."""

import re
import unicodedata
from decimal import Decimal

EXACT_DIGITS = 15
"""A 64-bit float, and so a spreadsheet, rounds a number with more digits than this."""
_FRACTION = re.compile(r"([-+]?)([0-9]*)([¼½¾])")


def parse_number(text: str, decimal_mark: str = "") -> Decimal | None:
    """Return the value of `text`, or None if it is not a plain number.

    The separator that is not `decimal_mark` groups thousands. Without a `decimal_mark`, a text with
    either separator has no value, because `1,250` is ambiguous.
    """
    if re.fullmatch(r"[-+]?[0-9]+", text):
        return Decimal(text)
    if match := _FRACTION.fullmatch(text):
        value = Decimal(match[2] or 0) + Decimal(unicodedata.numeric(match[3]))
        return -value if match[1] == "-" else value
    if not decimal_mark:
        return None
    grouping = "," if decimal_mark == "." else "."
    integer_part = rf"[0-9]*|[1-9][0-9]{{0,2}}(?:[{grouping}][0-9]{{3}})+"
    if not re.fullmatch(rf"[-+]?(?=.*[0-9])(?:{integer_part})(?:[{decimal_mark}][0-9]+)?", text):
        return None
    return Decimal(text.replace(grouping, "").replace(decimal_mark, "."))


def parse_decimal(text: str) -> Decimal | None:
    """Return the value of `text` if a single point or comma in it is the decimal mark."""
    return parse_number(text.replace(",", "."), ".")


def has_ambiguous_separator(text: str) -> bool:
    """Return whether the separator in `text` could group thousands or start the decimals."""
    return bool(re.fullmatch(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}", text))


def survives_as_float(text: str) -> bool:
    """Return whether `text` has no leading zero, plus, fraction sign or excess digit to lose."""
    return (
        not re.match(r"\+|-?0[0-9]", text)
        and not _FRACTION.fullmatch(text)
        and sum(map(str.isdigit, text)) <= EXACT_DIGITS
    )
