"""Converts ink, options, readings and models to and from protobuf messages."""

from dataclasses import asdict

import numpy as np

from inkdigits.types import limits
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Drawing, Ink, Options, Picture, Pixels
from inkdigits.types.results import (
    Character,
    Ignored,
    ModelInfo,
    Number,
    PageInfo,
    Preview,
    Reading,
    Reason,
    Result,
    Status,
    Usage,
)
from inkdigits.v1 import recognizer_pb2 as pb

STATUS_TO = {
    Status.OK: pb.STATUS_OK,
    Status.UNSURE: pb.STATUS_UNSURE,
    Status.EMPTY: pb.STATUS_EMPTY,
}
STATUS_FROM = {number: status for status, number in STATUS_TO.items()}
_REASONS = {reason.value: reason for reason in Reason}


class NoInkError(BadInputError):
    """Most likely the caller misspelt a field, which some libraries drop in silence."""

    def __init__(self) -> None:
        super().__init__("there is no ink: set ink.drawing, ink.picture or ink.pixels")


def ink_message(ink: Ink) -> pb.Ink:
    if isinstance(ink, Picture):
        return pb.Ink(picture=ink.content)
    if isinstance(ink, Pixels):
        return pb.Ink(pixels=pb.Pixels(values=np.ravel(ink.values).tolist()))
    strokes = [pb.Stroke(coordinates=line.ravel().tolist()) for line in ink.lines()]
    return pb.Ink(drawing=pb.Drawing(strokes=strokes, pen_width=ink.pen_width))


def ink_of(message: pb.Ink) -> Ink:
    match message.WhichOneof("form"):
        case "pixels":
            return Pixels(np.asarray(message.pixels.values))
        case "picture":
            return Picture(message.picture)
        case None:
            raise NoInkError
    # A stroke of odd length stays flat, and one excess stroke is kept, so that `Drawing`'s own
    # validation refuses them.
    strokes = message.drawing.strokes[: limits.STROKES + 1]
    flat = (np.asarray(stroke.coordinates) for stroke in strokes)
    lines = [line if len(line) % 2 else line.reshape(-1, 2) for line in flat]
    return Drawing(lines, message.drawing.pen_width)


def options_message(options: Options) -> pb.ReadOptions:
    return pb.ReadOptions(**vars(options))


def options_of(message: pb.ReadOptions) -> Options:
    return Options(
        message.models[:],
        message.all_models,
        message.expected_digits,
        message.min_confidence if message.HasField("min_confidence") else None,
        message.include_glyphs,
        message.include_preview,
        message.turn if message.HasField("turn") else None,
        message.first_page,
        message.page_count,
    )


def fill_result(message: pb.Result, result: Result) -> None:
    """Fills in place, since protobuf copies any message that is put inside another."""
    message.preprocessing_seconds = result.preprocessing_seconds
    if result.glyphs:
        message.glyphs.extend(result.glyphs)
    if result.preview:
        message.preview.CopyFrom(preview_message(result.preview))
    for page in result.pages:
        message.pages.add(turn=page.turn, has_print=page.has_print)
    for reading in result.readings:
        reading_message = message.readings.add(
            model=reading.model,
            version=reading.version,
            status=STATUS_TO[reading.status],
            text=reading.text,
            confidence=reading.confidence,
            recognition_seconds=reading.recognition_seconds,
            load_bytes=reading.load_bytes,
            disk_bytes=reading.disk_bytes,
            shipped=reading.shipped,
        )
        for number in reading.numbers:
            _fill_box(
                reading_message.numbers.add(
                    text=number.text,
                    confidence=number.confidence,
                    status=STATUS_TO[number.status],
                    page=number.page,
                ).box,
                number.box,
            )
        for ignored in reading.ignored:
            _fill_box(
                reading_message.ignored.add(page=ignored.page, reason=ignored.reason).box,
                ignored.box,
            )
        for character in reading.characters:
            character_message = reading_message.characters.add(
                text=character.text,
                confidence=character.confidence,
                page=character.page,
                probabilities=character.probabilities,
            )
            _fill_box(character_message.box, character.box)
            for text, probability in character.alternatives:
                character_message.alternatives.add(text=text, probability=probability)


def fill_usage(message: pb.Usage, usage: Usage) -> None:
    message.total_seconds = usage.total_seconds
    message.resident_bytes = usage.resident_bytes
    message.resident_change_bytes = usage.resident_change_bytes


def usage_of(message: pb.Usage) -> Usage:
    return Usage(message.total_seconds, message.resident_bytes, message.resident_change_bytes)


def result_of(message: pb.Result, usage: pb.Usage) -> Result:
    return Result(
        [_decode_reading(entry) for entry in message.readings],
        message.preprocessing_seconds,
        message.glyphs[:],
        usage_of(usage),
        preview_of(message),
        [PageInfo(page.turn, page.has_print) for page in message.pages],
    )


def preview_message(preview: Preview) -> pb.Preview:
    return pb.Preview(jpeg=preview.jpeg, scale=preview.scale, page_count=preview.page_count)


def preview_of(message: pb.Result | pb.Sheet) -> Preview | None:
    preview = message.preview
    return Preview(preview.jpeg, preview.scale, preview.page_count) if preview.jpeg else None


def model_message(model: ModelInfo) -> pb.Model:
    return pb.Model(**asdict(model))


def model_of(message: pb.Model) -> ModelInfo:
    fields = {field.name: getattr(message, field.name) for field in pb.Model.DESCRIPTOR.fields}
    fields["accuracy"] = dict(sorted(message.accuracy.items()))
    return ModelInfo(**fields)


def _decode_reading(message: pb.Reading) -> Reading:
    return Reading(
        model=message.model,
        version=message.version,
        status=STATUS_FROM[message.status],
        text=message.text,
        confidence=message.confidence,
        characters=[_decode_character(entry) for entry in message.characters],
        recognition_seconds=message.recognition_seconds,
        load_bytes=message.load_bytes,
        disk_bytes=message.disk_bytes,
        numbers=[
            Number(
                entry.text,
                entry.confidence,
                STATUS_FROM[entry.status],
                box_of(entry.box),
                entry.page,
            )
            for entry in message.numbers
        ],
        ignored=[
            Ignored(box_of(entry.box), entry.page, _REASONS.get(entry.reason, Reason.MARK))
            for entry in message.ignored
        ],
        shipped=message.shipped,
    )


def _decode_character(message: pb.Character) -> Character:
    return Character(
        message.text,
        message.confidence,
        box_of(message.box),
        message.page,
        message.probabilities[:],
    )


def _fill_box(message: pb.Box, box: Box) -> None:
    message.left, message.top, message.right, message.bottom = box


def box_of(message: pb.Box) -> Box:
    return Box(message.left, message.top, message.right, message.bottom)
