"""Fills the results cache with known sheets, so that tests do not depend on the models' output."""

import shutil

from inkdigits.forms.definition import layout_of
from inkdigits.jobs.documents import Document
from inkdigits.jobs.job import Job
from inkdigits.jobs.store import JobStore
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.inputs import Options
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Form, Sheet

FORM = Form.load(EXAMPLE_FORM)
COPIES = [
    {"student": "1", "date": "1/2/27", "q1": "1", "q2": "2", "q3": "3", "q4": "4", "total": "10"},
    {"student": "2", "date": "2/2/27", "q1": "5", "q2": "5", "q3": "5", "q4": "5", "total": "20"},
]
UNSURE_CONFIDENCES = {(0, "date"): 0.7, (0, "q2"): 0.4, (1, "date"): 0.2}
"""By copy index and field name."""


def seed_sheets(client, path, form, sheets):
    with JobStore.open() as store:
        document = Document(path.read_bytes())
        store.forget(document)
        Job(store, form, client.get_model_digest()).save_results(document, Options(), sheets)


def seed_copies(client, directory):
    """Write `COPIES` as 1.jpg and 2.jpg in `directory`, without any corrections."""
    directory.mkdir(exist_ok=True)
    for index, texts in enumerate(COPIES):
        path = directory / f"{index + 1}.jpg"
        shutil.copy(EXAMPLE_FORM / "copies" / path.name, path)
        with path.open("ab") as file:
            file.write(b"seeded")  # Other tests read the originals through the same store.
        sheet = Sheet(0)
        for field in layout_of(FORM).fields:
            confidence = UNSURE_CONFIDENCES.get((index, field.name), 0.99)
            status = Status.OK if confidence > 0.8 else Status.UNSURE
            sheet.fields[field.name] = Cell(
                texts[field.name], confidence, status, Content.NUMBER, field.box
            )
        seed_sheets(client, path, FORM, [sheet])
    return directory
