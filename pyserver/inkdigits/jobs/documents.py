"""An input file, identified by its content so that renaming or moving it loses nothing."""

import hashlib
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property

from inkdigits.jobs.legacy import compute_uuid
from inkdigits.pictures.decode import iterate_pages
from inkdigits.pictures.page import Raster


@dataclass(frozen=True)
class Document:
    content: bytes = field(repr=False)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()

    @cached_property
    def legacy_uuid(self) -> str:
        """The identifier under which release 54ea4dc stored this file's corrections."""
        return compute_uuid(self.content)

    def decode_page(self, page_index: int) -> Raster:
        with closing(iterate_pages(self.content, page_index, 1)) as pages:
            return next(pages).decoded()
