import io

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from inkdigits.extraction.extractor import Extractor
from inkdigits.forms.definition import layout_of
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.inputs import Picture
from inkdigits.types.sheets import Form
from inkdigits_training.synthesis.example_form import COPIES, DATE, MARKS, STUDENT, filled
from inkdigits_training.synthesis.printing import BUNDLED_FONTS
from tests.support.commands import run_inkdigits

FILLABLE_PDF = b"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R/AcroForm <</Fields [4 0 R 5 0 R]>>>> endobj
2 0 obj <</Type/Pages/Kids [3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox [0 0 400 500]/Annots [4 0 R 5 0 R]>> endobj
4 0 obj <</Type/Annot/Subtype/Widget/FT/Tx/T (weight)/Rect [50 420 150 440]>> endobj
5 0 obj <</Type/Annot/Subtype/Widget/FT/Btn/T (Check Box1)/Rect [50 380 62 392]>> endobj
trailer <</Root 1 0 R>>
"""


@pytest.fixture(scope="module")
def extractor(reader):
    return Extractor(reader.store)


def test_make_form_names_every_field_of_a_filled_copy(tmp_path):
    Image.fromarray(filled(COPIES[0], np.random.default_rng(0))).save(tmp_path / "copy.png")
    assert run_inkdigits("make-form", "copy.png", "--out", "form", cwd=tmp_path).returncode == 0
    fields = layout_of(Form.load(tmp_path / "form")).fields
    assert [field.name for field in fields] == [
        *("student_number", "date_marked", "reading_a_map", "rivers_and_their_basins"),
        *("climate_zones", "a_short_essay", "total"),
    ]
    for field, box in zip(fields, (STUDENT, DATE, *MARKS), strict=True):
        assert (field.box.x, field.box.bottom) == pytest.approx((box.x, box.bottom), abs=6)
    refused = run_inkdigits("make-form", EXAMPLE_FORM / "blank.png", "--out", "form", cwd=tmp_path)
    assert "would be replaced" in refused.stderr


def test_a_table_becomes_records_and_a_small_box_a_tick(extractor):
    page = Image.new("L", (900, 1000), 255)
    draw, font = ImageDraw.Draw(page), ImageFont.truetype(BUNDLED_FONTS / "DejaVuSans.ttf", 22)
    draw.rectangle((80, 80, 98, 98), outline=0, width=2)
    draw.text((112, 76), "Raining", 0, font)
    for row, label in enumerate(("Site", "Weir", "Mill", "Ford", "Dock")):
        for column, text in enumerate((label, *(("", "") if row else ("Depth", "Flow")))):
            left, top = 80 + 200 * column, 200 + 60 * row
            draw.rectangle((left, top, left + 201, top + 61), outline=0, width=2)
            draw.text((left + 15, top + 18), text, 0, font)
    file = io.BytesIO()
    page.save(file, "PNG")
    proposal = extractor.propose_fields(Picture(file.getvalue()))
    assert proposal.names[:4] == ["raining", "depth[Weir]", "flow[Weir]", "depth[Mill]"]
    assert proposal.kinds == ["tick"] + [""] * 8


def test_a_fillable_pdf_gives_its_own_fields(extractor):
    proposal = extractor.propose_fields(Picture(FILLABLE_PDF))
    assert (proposal.names, proposal.kinds) == (["weight", "tick"], ["", "tick"])
    assert proposal.boxes[0] == pytest.approx((50, 60, 150, 80), abs=0.1)
