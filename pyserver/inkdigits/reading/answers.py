"""Makes each model's reading of what is written, and gathers those into a result."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from inkdigits.models.model import Answer, Model
from inkdigits.reading.digits import Digits, Verdict
from inkdigits.recognition.alphabet import ALPHABET, DIGITS, POINTS
from inkdigits.recognition.recognise import Found
from inkdigits.types.inputs import Ink, Options, Picture
from inkdigits.types.results import Character, Number, Reading, Reason, Result, Status


def result_of(
    ink: Ink, options: Options, digits: Digits, answers: Mapping[Model, tuple[Digits, Answer]]
) -> Result:
    readings = [_reading(seen, model, answer, options) for model, (seen, answer) in answers.items()]
    result = Result(readings, digits.seconds, pages=digits.writing.pages[:])
    if options.include_glyphs:
        first, _ = next(iter(answers.values()))
        result.glyphs = [each.tobytes() for each in (first.glyphs() * 255).round().astype(np.uint8)]
    if options.include_preview and isinstance(ink, Picture):
        from inkdigits.pictures.decode import count_pages, render_preview

        result.preview = render_preview(ink.content, options.first_page)
        result.preview.page_count = count_pages(ink.content)
    return result


def _reading(digits: Digits, model: Model, answer: Answer, options: Options) -> Reading:
    writing, verdicts = digits.writing, digits.verdicts(model, answer)
    threshold = options.threshold
    has_wrong_count = options.expected_digits not in (0, len(verdicts))
    remaining = iter(verdicts)
    numbers, characters, text = [], [], ""
    for draft in writing.drafts:
        own = [_character(each, draft.page, remaining) for each in draft.found]
        confidence = (
            0.0
            if has_wrong_count
            else min(1, draft.trust * math.prod(each.confidence for each in own))
        )
        status = Status.OK if confidence >= threshold else Status.UNSURE
        numbers.append(
            Number("".join(each.text for each in own), confidence, status, draft.box, draft.page)
        )
        text += ("\n" if draft.starts_row else " ") + numbers[-1].text
        characters += own
    confidence = writing.trust * math.prod(each.confidence for each in numbers) if numbers else 0.0
    if numbers:
        status = Status.OK if confidence >= threshold else Status.UNSURE
    else:
        has_writing = any(each.reason != Reason.SPECK for each in writing.ignored)
        status = Status.UNSURE if has_writing else Status.EMPTY
    version = model.version
    return Reading(
        model.name, version.number, status, text[1:], confidence, characters, answer.seconds,
        model.load_bytes, version.size_on_disk, numbers, writing.ignored[:], version.is_shipped,
    )  # fmt: skip


def _character(found: Found, page: int, verdicts: Iterator[Verdict]) -> Character:
    if found.label in DIGITS:
        chance, probabilities = next(verdicts)
        best = max(probabilities)
        return Character(
            str(probabilities.index(best)),
            min(1, chance * best),
            found.ink.box,
            page,
            probabilities,
        )
    # Which of a point and a comma was meant is often unknowable, and they are scored alike.
    alike = POINTS if found.label in POINTS else found.label
    return Character(
        found.label,
        min(1, sum(found.chances[ALPHABET.index(each)] for each in alike)),
        found.ink.box,
        page,
    )
