"""A form's constraints on its values. They choose among close hypotheses and flag violations."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from inkdigits.types.box import Box
from inkdigits.types.predictions import CellPrediction
from inkdigits.types.values import has_ambiguous_separator, parse_decimal, parse_number

KINDS = ("integer", "decimal", "date", "time", "tick", "text")
DIGIT_COUNT_KIND = re.compile(r"([1-9][0-9]?) digits?")
MIN_ALTERNATIVE_PROBABILITY = 0.05
"""A rule may choose another hypothesis only if that is at least this probable."""
VIOLATION_PRIOR = 0.1
"""The prior odds that a writer breaks a rule rather than keeps it."""
FLAGGED_CONFIDENCE = 0.5
"""The maximum confidence of a value that breaks a rule."""
_TIME = r"([01]?\d|2[0-3])[:.][0-5]\d([:.][0-5]\d)?( ?[apAP]\.?[mM]?\.?)?|([01]\d|2[0-3])[0-5]\d"


@dataclass(frozen=True)
class Rule:
    kind: str = ""
    """One of `KINDS`, a count such as `7 digits`, or empty for any value."""
    minimum: Decimal | None = None
    maximum: Decimal | None = None
    allowed: frozenset[str] = frozenset()
    decimal_mark: str = ""

    def parse_value(self, text: str) -> Decimal | None:
        """Return the number that `text` means in this field. Checks and outputs both call this."""
        if self.kind in ("date", "time", "text"):
            return None
        if self.kind == "decimal" and (value := parse_decimal(text)) is not None:
            return value
        return parse_number(text, self.decimal_mark)

    def find_violation(self, text: str) -> str:
        """Return why `text` breaks the rule, or an empty string. An empty field breaks none."""
        if not text:
            return ""
        if not self._matches_kind(text):
            return f"it is not of the kind `{self.kind}`"
        value = self.parse_value(text)
        if self.allowed and self._allowed_keys.isdisjoint((text.casefold(), value)):
            return "it is not in the list"
        if not self._is_in_range(value):
            if self.minimum is None or self.maximum is None:
                side = "most" if self.minimum is None else "least"
                return f"it is not at {side} {self.maximum if side == 'most' else self.minimum}"
            return f"it is not from {self.minimum} to {self.maximum}"
        if self.kind == "decimal" and has_ambiguous_separator(text):
            grouped = parse_number(text, self.decimal_mark)
            if grouped not in (None, value) and self._is_in_range(grouped) and not self.allowed:
                return f"it could be {value} or {grouped}"
        return ""

    @cached_property
    def _allowed_keys(self) -> set[str | Decimal | None]:
        """The allowed texts, and the values of those in which no leading zero is significant."""
        unpadded = (text for text in self.allowed if not re.match(r"0\d", text))
        values = {self.parse_value(text) for text in unpadded} - {None}
        return {*map(str.casefold, self.allowed), *values}

    def _is_in_range(self, value: Decimal | None) -> bool:
        return (self.minimum is None or (value is not None and value >= self.minimum)) and (
            self.maximum is None or (value is not None and value <= self.maximum)
        )

    def _matches_kind(self, text: str) -> bool:
        match self.kind:
            case "integer":
                grouping = {".": ",", ",": "."}.get(self.decimal_mark, "")
                is_whole = re.fullmatch(rf"[-+]?[0-9{grouping}]+", text)
                return bool(is_whole) and self.parse_value(text) is not None
            case "decimal":
                return self.parse_value(text) is not None
            case "date":
                return _is_valid_date(text)
            case "time":
                return bool(re.fullmatch(_TIME, text))
            case "tick":
                return text in ("0", "1")
        count = DIGIT_COUNT_KIND.fullmatch(self.kind)
        return not count or bool(re.fullmatch(rf"[0-9]{{{count[1]}}}", text))


@dataclass(frozen=True)
class Field:
    name: str
    """Unique in the form. In a record it is `column[record]`."""
    box: Box
    """In the pixels of its decoded page of the blank."""
    rule: Rule = Rule()
    parts: tuple[str, ...] = ()
    """The names of the fields that it is the sum of."""
    page: int = 0
    """The index of its page in the blank."""
    record: str = ""
    """The label of the repeating row that it is in, if any."""

    @property
    def column(self) -> str:
        return self.name.removesuffix(f"[{self.record}]") if self.record else self.name


def apply_rule(prediction: CellPrediction, rule: Rule) -> None:
    """Condition `prediction` on `rule`. A clear violation keeps its text and is flagged."""
    if not prediction.text:
        return
    hypotheses = prediction.hypotheses or {prediction.text: 1.0}
    valid = {text: value for text, value in hypotheses.items() if not rule.find_violation(text)}
    best = prediction.text
    if violation := rule.find_violation(best):
        # Never the empty text: a rule must not turn ink into an empty field.
        best = max(filter(None, valid), key=valid.__getitem__, default="")
        if not best or valid[best] < MIN_ALTERNATIVE_PROBABILITY:
            prediction.flag_problem(violation, FLAGGED_CONFIDENCE)
            return
    # Hypotheses outside the n-best list may be valid, so only the listed ones are discounted.
    invalid_mass = sum(value for text, value in hypotheses.items() if text not in valid)
    normalizer = 1 - (1 - VIOLATION_PRIOR) * min(invalid_mass, 1)
    prediction.hypotheses = {text: value / normalizer for text, value in valid.items()}
    prediction.text = best


def apply_sum(
    total: str,
    parts: Sequence[str],
    predictions: Mapping[str, CellPrediction],
    rules: Mapping[str, Rule],
    violation: str = "",
) -> None:
    """Repair a sum if exactly one close hypothesis does so, and otherwise flag all of its cells."""
    names = [total, *parts]
    texts = {name: predictions[name].text for name in names}
    if is_sum_correct(total, parts, texts, rules):
        return
    repairs = [
        (name, text)
        for name in names
        for text, probability in predictions[name].hypotheses.items()
        if text
        and probability >= MIN_ALTERNATIVE_PROBABILITY
        and is_sum_correct(total, parts, texts | {name: text}, rules)
    ]
    if len(repairs) == 1:
        ((name, text),) = repairs
        predictions[name].text = text
        predictions[name].flag_problem(f"it was read so to make {total} add up", FLAGGED_CONFIDENCE)
        return
    for name in names:
        predictions[name].flag_problem(violation or _describe_sum(total, parts), FLAGGED_CONFIDENCE)


def is_sum_correct(
    total: str, parts: Sequence[str], texts: Mapping[str, str], rules: Mapping[str, Rule]
) -> bool:
    """Return whether the values of `parts` add up to `total`. An empty cell or a dash is 0."""
    values = [
        rules[name].parse_value(texts[name] if texts[name].strip("-—") else "0")
        for name in (total, *parts)
    ]
    return None not in values and values[0] == sum(value or 0 for value in values[1:])


def find_violations(fields: Sequence[Field], texts: Mapping[str, str]) -> dict[str, str]:
    """Return the problem of each of `texts`, by field name, that breaks its rule or a sum.

    A sum is checked only if `texts` has all of its fields.
    """
    rules = {field.name: field.rule for field in fields}
    problems = {
        name: problem
        for name, text in texts.items()
        if name in rules and (problem := rules[name].find_violation(text))
    }
    for field in fields:
        names = (field.name, *field.parts)
        if (
            field.parts
            and all(name in texts for name in names)
            and not is_sum_correct(field.name, field.parts, texts, rules)
        ):
            problems = dict.fromkeys(names, _describe_sum(field.name, field.parts)) | problems
    return problems


def _describe_sum(total: str, parts: Sequence[str]) -> str:
    return f"{total} is not the sum of {' + '.join(parts)}"


def _is_valid_date(text: str) -> bool:
    """Return whether `text` is a calendar date in year-month-day or either year-last order."""
    if re.fullmatch(r"[0-9]{6}|[0-9]{8}", text):
        splits = [(text[:2], text[2:4], text[4:]), (text[:-4], text[-4:-2], text[-2:])]
    elif match := re.fullmatch(r"([0-9]{1,4})([-/.])([0-9]{1,2})\2([0-9]{1,4})", text):
        splits = [(match[1], match[3], match[4])]
    else:
        return False
    for first, second, third in splits:
        year_last = [(third, first, second), (third, second, first)]
        for year, month, day in [(first, second, third)] if len(first) == 4 else year_last:
            if len(year) in (2, 4):
                with suppress(ValueError):
                    date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
                    return True
    return False
