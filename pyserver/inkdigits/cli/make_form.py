"""`inkdigits make-form`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from inkdigits.cli import options as opt
from inkdigits.engines import EngineName
from inkdigits.types.errors import BadInputError


def make_form(
    blank: Annotated[
        Path, Argument(metavar="BLANK", help="A picture or PDF of the form, empty or filled.")
    ],
    out: Annotated[Path, Option(metavar="DIRECTORY", help="Write blank.* and fields.csv here.")],
    models: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
) -> None:
    """Propose a form's fields and their names, for you to check and add rules to."""
    from inkdigits.cli.readers import local_reader
    from inkdigits.formats import sources
    from inkdigits.formats.form_files import check_form_directory, write_form
    from inkdigits.forms.definition import decode_blank
    from inkdigits.system.progress import console, escape_unprintable

    blank_path = check_form_directory(out, blank)
    picture = next(sources.items_in(blank)).picture()
    extractor, page_count = local_reader(models, engine), len(decode_blank(picture.content))
    proposals = [extractor.propose_fields(picture, page) for page in range(page_count)]
    if not (field_count := sum(len(proposal.boxes) for proposal in proposals)):
        raise BadInputError(f"no cells, underlines or tick boxes were found on {blank}")
    write_form(blank_path, picture.content, proposals)
    console.print(
        f"Wrote {escape_unprintable(str(out))}: {field_count:,} fields. "
        "Check their names and boxes."
    )
