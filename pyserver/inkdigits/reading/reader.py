"""Reads ink in this process. `inkdigits.client.Client` offers the same calls over gRPC."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from inkdigits.ink import pixels
from inkdigits.models.card import Card, read_card
from inkdigits.models.catalog import CORE_MODELS, DEFAULT_MODEL, Version
from inkdigits.models.model import Answer, Model
from inkdigits.models.store import ModelStore
from inkdigits.reading.answers import result_of
from inkdigits.reading.digits import Digits, LoneDigit
from inkdigits.reading.drawings import DrawingReader
from inkdigits.reading.explain import explain
from inkdigits.reading.own_shapes import as_seen_by
from inkdigits.types.calls import CancellationCheck, never_cancel
from inkdigits.types.errors import BadInputError, call_or_error
from inkdigits.types.explanations import Explanation
from inkdigits.types.inputs import Drawing, Ink, Options, Pixels, Source, as_ink
from inkdigits.types.results import ModelInfo, Result


class Request(NamedTuple):
    ink: Ink
    options: Options = Options()
    check_cancelled: CancellationCheck = never_cancel


class Reader:
    def __init__(self, store: ModelStore | None = None) -> None:
        self.store = store or ModelStore()

    def read_all(self, requests: Sequence[Request]) -> list[Result | BadInputError]:
        """Decode, detect, recognise, classify, reply. A bad input gives its error in place."""
        models = [self.models_for(request.options) for request in requests]
        found = [self._digits_or_error(request) for request in requests]

        answers: dict[tuple[int, Model], tuple[Digits, Answer]] = {}
        for model in dict.fromkeys(model for each in models for model in each):
            seen = {
                index: as_seen_by(model, digits)
                for index, digits in enumerate(found)
                if isinstance(digits, Digits) and model in models[index]
            }
            if seen:  # Each model runs once, on every glyph that it is asked about.
                glyphs = [digits.glyphs_for(model) for digits in seen.values()]
                classified = model.classify_all(glyphs, requests[0].check_cancelled)
                for index, answer in zip(seen, classified, strict=True):
                    answers[index, model] = seen[index], answer

        return [
            result_of(
                request.ink,
                request.options,
                digits,
                {model: answers[index, model] for model in models[index]},
            )
            if isinstance(digits, Digits)
            else digits
            for index, (request, digits) in enumerate(zip(requests, found, strict=True))
        ]

    def read(self, ink: Source, options: Options = Options()) -> Result:
        (outcome,) = self.read_all([Request(as_ink(ink), options)])
        if isinstance(outcome, BadInputError):
            raise outcome
        return outcome

    def digits_in(
        self,
        ink: Ink,
        options: Options = Options(),
        check_cancelled: CancellationCheck = never_cancel,
    ) -> Digits:
        """Find what is written. No classifier of the user's has a part in this."""
        if isinstance(ink, Pixels):
            return LoneDigit(pixels.glyph_of(ink.values))
        recogniser = self.store.recogniser()
        if isinstance(ink, Drawing):
            reader = DrawingReader(recogniser, self.store.shipped_default, check_cancelled)
            writing = reader.writing_in(ink, options.expected_digits)
        else:
            # Picture decoders take a tenth of a second to import, and drawings never need them.
            from inkdigits.reading.pictures import lone_digit_in, writing_in_picture
            from inkdigits.reading.views import Viewer

            if digit := lone_digit_in(ink, options):
                return digit
            viewer = Viewer(
                self.store.detector(), recogniser, check_cancelled, options.expected_digits
            )
            writing = writing_in_picture(ink, options, viewer)
        return Digits(writing, recogniser.calibration)

    def read_batch(
        self,
        inks: Sequence[Source],
        options: Options = Options(),
        check_cancelled: CancellationCheck = never_cancel,
    ) -> list[Result | BadInputError]:
        """One bad input gives its error in place, and the others are still read."""
        self.models_for(options)  # An unknown model fails the whole call, even an empty one.
        given = [call_or_error(as_ink, each) for each in inks]
        requests = [
            Request(each, options, check_cancelled) for each in given if isinstance(each, Ink)
        ]
        outcomes = iter(self.read_all(requests))
        return [next(outcomes) if isinstance(each, Ink) else each for each in given]

    def explain(
        self,
        ink: Source,
        model: str = "",
        position: int = 0,
        pose_offsets: Sequence[float] = (),
        check_cancelled: CancellationCheck = never_cancel,
        options: Options = Options(),
    ) -> Explanation:
        """Look inside a model as it reads the digit at this position, from 0 in reading order."""
        chosen = self.store.get(model or DEFAULT_MODEL)
        digits = as_seen_by(chosen, self.digits_in(as_ink(ink), options, check_cancelled))
        if not 0 <= position < len(digits.found):
            raise BadInputError(
                f"there is no digit at position {position}: the ink has {len(digits.found)}"
            )
        return explain(chosen, digits.glyphs([position])[0], pose_offsets)

    def list_models(self) -> list[ModelInfo]:
        return [self._describe(name) for name in self.store.names]

    def warm_up(self) -> None:
        """Load the usual models and read something, so that the first real call is not slow."""
        self.store.warm_up()
        self.store.detector()
        self.read(Drawing([[(2, 0), (0, 6), (7, 6)], [(5, 1), (5, 10)]]))

    def is_warm(self, options: Options) -> bool:
        """Return whether reading with these options needs no model to be loaded first."""
        return all(
            map(self.store.loaded, self.store.names if options.all_models else options.models)
        )

    def _digits_or_error(self, request: Request) -> Digits | BadInputError:
        started = time.perf_counter()
        try:
            digits = self.digits_in(*request)
        except BadInputError as error:
            return error
        digits.seconds = time.perf_counter() - started
        return digits

    def models_for(self, options: Options) -> list[Model]:
        if options.all_models:
            return self.store.working()
        return [self.store.get(name) for name in dict.fromkeys(options.models or [DEFAULT_MODEL])]

    def _describe(self, name: str) -> ModelInfo:
        model = self.store.loaded(name)
        version = model.version if model else self.store.newest(name)
        card = model.card if model else _card_of(version)
        return ModelInfo(
            name=name,
            version=version.number,
            loaded=model is not None,
            precision=model.precision if model else "",
            disk_bytes=version.size_on_disk,
            load_bytes=model.load_bytes if model else 0,
            accuracy=card.accuracy,
            problem=self.store.problem(name),
            shipped=version.is_shipped,
            core=name in CORE_MODELS,
            summary=card.summary,
        )


def _card_of(version: Version) -> Card:
    try:
        return read_card(version.folder)
    except OSError, ValueError:  # Loading the model will say what is wrong with its card.
        return Card()
