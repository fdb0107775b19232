"""Marks each judgement that was made about a composed page, by what is really on it."""

from collections.abc import Iterable, Iterator

import numpy as np

from inkdigits.detection.maps import Content
from inkdigits.models.card import Calibration
from inkdigits.reading.grouping import grouped
from inkdigits.reading.signs import Signs
from inkdigits.reading.views import View
from inkdigits.reading.weighing import evidence
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.recognition.recognise import Found
from inkdigits.types.box import Box
from inkdigits_training.synthesis.camera import Scene

Case = tuple[Signs, bool]
"""The signs that something was judged by, and the right answer."""


class AnswerKey:
    def __init__(self, scene: Scene) -> None:
        numbers = [run for run in scene.runs if run.content == Content.NUMBER]
        digits = [
            (index, mark)
            for index, run in enumerate(numbers)
            for mark in run.marks
            if mark.label.isdigit()
        ]
        self._labels = [mark.label for _, mark in digits]
        self._numbers = np.array([index for index, _ in digits], int)
        boxes = np.array([mark.box for _, mark in digits]).reshape(-1, 4)
        self._middles, self._heights = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 3] - boxes[:, 1]
        leaves = ((self._middles < 0) | (self._middles > scene.colours.shape[1::-1])).any(1)
        self._cut_off = set(self._numbers[leaves].tolist())

    def cases(self, view: View, weights: Calibration) -> Iterator[tuple[str, Case]]:
        """Yield each case with the name of its judgement."""
        all_signs = evidence(view.candidates, view.survey.print_share)
        for candidate, signs in zip(view.candidates, all_signs, strict=True):
            if own := [each for each in candidate.own if each.label in DIGITS]:
                places = self._places(own)
                yield "has_digits", (signs, 2 * len(places) > len(own))
                if 2 * len(places) > len(own):
                    yield "reads_well", (signs, self._spells(own, range(places[0], places[-1] + 1)))
            elif candidate.may_be_number:
                x, y, length, height, *_ = candidate.band.region
                box = Box(x - length / 2, y - height / 2, x + length / 2, y + height / 2)
                yield "has_digits", (signs, self._place(box) is not None)
        grouping = grouped(view, 0, weights)
        for index, signs in grouping.links.items():
            places = self._places([each.found for each in grouping.pieces[index - 1 : index + 1]])
            if len(places) == 2:
                yield "is_linked", (signs, len({*self._numbers[places]}) == 1)
        for draft, signs in zip(grouping.writing.drafts, grouping.signs, strict=True):
            own = [each for each in draft.found if each.label in DIGITS]
            number = self._numbers[places[0]] if (places := self._places(own)) else -1
            if number not in self._cut_off:  # Nobody could say whether this is all of it.
                yield (
                    "is_right",
                    (signs, self._spells(own, np.flatnonzero(self._numbers == number).tolist())),
                )

    def _places(self, digits: list[Found]) -> list[int]:
        return [place for each in digits if (place := self._place(each.ink.box)) is not None]

    def _place(self, box: Box) -> int | None:
        """Return the index of the written digit that this lies on, if there is one."""
        if not self._labels:
            return None
        distances = np.hypot(*(self._middles - (box.x, box.y)).T) / self._heights
        place = int(distances.argmin())
        return (
            place
            if distances[place] < 0.45 and 0.5 < box.height / self._heights[place] < 2
            else None
        )

    def _spells(self, digits: list[Found], places: Iterable[int]) -> bool:
        return [each.label for each in digits] == [self._labels[place] for place in places]
