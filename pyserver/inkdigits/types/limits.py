"""The input limits of one call. They are well above real use; docs/api.md lists them."""

MESSAGE_BYTES = 64 * 2**20
FILE_BYTES = 2**30
"""The size of a file that is read in process. A file sent to a server must fit in a message."""
POINTS = 1_000_000
STROKES = 10_000
COORDINATE = 1e12
PICTURE_PIXELS = 120_000_000
"""Per page. It admits a 108-megapixel phone photo."""
PAGES = 2_000
DOCUMENT_PIXELS = 20_000_000_000
"""The total over all pages: 2,000 pages of A4 at 300 dpi."""
LINES = 5_000
"""Detected text regions per page."""
PEN_TRAVEL = 50_000
"""The total stroke length in one row of a drawing, in row heights."""
ROWS = 500
"""Per page."""
FIELDS = 2_000
BATCH = 4096
UPLOADED_FILES = 10_000
"""In one HTTP request."""
HEADER_SECONDS = 10
"""The time that a connection has to complete its handshake, or to send a request's headers."""
EXPECTED_DIGITS = 64
