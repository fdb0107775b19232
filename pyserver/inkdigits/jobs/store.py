"""The SQLite database of cached results and corrections. It holds no images and no file names."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from inkdigits.jobs.corrections import Correction
from inkdigits.jobs.documents import Document
from inkdigits.jobs.legacy import LegacyCorrection
from inkdigits.system import places
from inkdigits.types.box import Box
from inkdigits.types.errors import NewerFormatError, SetupError

SCHEMA_VERSION = 2
LOCK_TIMEOUT_SECONDS = 30
_SCHEMA = f"""
BEGIN IMMEDIATE;
-- Only a page's latest result is kept, so the size is proportional to the page count.
CREATE TABLE IF NOT EXISTS results (
    document TEXT, page INTEGER, settings TEXT NOT NULL, sheets BLOB NOT NULL,
    PRIMARY KEY (document, page)
);
-- Append-only: the newest row for a cell applies, and undo deletes it.
CREATE TABLE IF NOT EXISTS corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT, document TEXT NOT NULL, page INTEGER NOT NULL,
    box_left REAL, box_top REAL, box_right REAL, box_bottom REAL,
    text TEXT NOT NULL, overrides_rules INTEGER NOT NULL, is_legacy INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS corrections_by_page ON corrections (document, page);
-- Append-only too. Each row is a page's sheet after its rows or columns were edited.
CREATE TABLE IF NOT EXISTS table_edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT, document TEXT NOT NULL, page INTEGER NOT NULL,
    sheets BLOB NOT NULL, last_correction_id INTEGER
);
CREATE INDEX IF NOT EXISTS table_edits_by_page ON table_edits (document, page);
-- text is NULL once a row is converted or forgotten, which stops it from being imported again.
CREATE TABLE IF NOT EXISTS legacy_corrections (
    document_uuid TEXT, page INTEGER, location_uuid TEXT, text TEXT,
    PRIMARY KEY (document_uuid, page, location_uuid)
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class PageKey(NamedTuple):
    document_digest: str
    page_index: int


class RowCounts(NamedTuple):
    page_count: int
    correction_count: int


def get_store_path() -> Path:
    return places.get_data_directory() / "jobs.sqlite3"


class JobStore:
    """Safe to share between threads and processes. Each write is durable when it returns."""

    def __init__(self, path: Path | None) -> None:
        """Open the database at `path`, or with None one in memory."""
        self._path, self._lock = path, threading.RLock()
        with self._translate_errors():
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=LOCK_TIMEOUT_SECONDS, check_same_thread=False
            )
        with self._transact() as database:
            database.execute("PRAGMA secure_delete = ON")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise NewerFormatError(str(path), version)
            if version < SCHEMA_VERSION:
                database.executescript(_SCHEMA)

    @classmethod
    def open(cls, required: bool = True) -> Self:
        """Open the per-user store, readable by its owner alone.

        If it cannot be created and is not `required`, an empty store in memory is returned.
        """
        path = get_store_path()
        try:
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(0o600)
        except OSError as error:
            if required:
                raise SetupError(f"cannot create the job store {path}: {error.strerror}") from error
            return cls(None)
        return cls(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._connection.close()

    def load_result(self, page: PageKey, settings_digest: str) -> bytes | None:
        query = "SELECT sheets FROM results WHERE document = ? AND page = ? AND settings = ?"
        with self._transact() as database:
            row = database.execute(query, (*page, settings_digest)).fetchone()
        return row[0] if row else None

    def save_result(self, page: PageKey, settings_digest: str, sheets: bytes) -> None:
        with self._transact() as database:
            database.execute(
                "REPLACE INTO results VALUES (?, ?, ?, ?)", (*page, settings_digest, sheets)
            )

    def load_corrections(self, page: PageKey) -> list[Correction]:
        """Return a page's corrections, oldest first."""
        query = """
            SELECT box_left, box_top, box_right, box_bottom, text, overrides_rules, id <= (
                SELECT max(last_correction_id) FROM table_edits
                WHERE document = corrections.document AND page = corrections.page
            )
            FROM corrections WHERE document = ? AND page = ? ORDER BY is_legacy DESC, id
        """
        with self._transact() as database:
            rows = database.execute(query, page).fetchall()
        return [Correction(Box(*row[:4]), row[4], *map(bool, row[5:])) for row in rows]

    def add_corrections(self, corrections: Iterable[tuple[PageKey, Correction]]) -> list[int]:
        """Store all of `corrections` or none, and return their IDs."""
        with self._transact() as database:
            return [_insert_correction(database, *row, is_legacy=False) for row in corrections]

    def delete_corrections(self, correction_ids: Iterable[int]) -> None:
        with self._transact() as database:
            database.executemany("DELETE FROM corrections WHERE id = ?", zip(correction_ids))

    def load_table_edit(self, page: PageKey) -> bytes | None:
        """Return the serialised sheet of a page's latest table edit."""
        query = "SELECT sheets FROM table_edits WHERE document = ? AND page = ? ORDER BY id DESC"
        with self._transact() as database:
            row = database.execute(query, page).fetchone()
        return row[0] if row else None

    def add_table_edit(self, page: PageKey, sheets: bytes) -> int:
        statement = """
            INSERT INTO table_edits VALUES (NULL, ?, ?, ?, (SELECT max(id) FROM corrections))
            RETURNING id
        """
        with self._transact() as database:
            return int(database.execute(statement, (*page, sheets)).fetchall()[0][0])

    def delete_table_edit(self, edit_id: int) -> None:
        with self._transact() as database:
            database.execute("DELETE FROM table_edits WHERE id = ?", [edit_id])

    def import_legacy_corrections(self, corrections: Iterable[LegacyCorrection]) -> None:
        with self._transact() as database:
            database.executemany(
                "INSERT OR IGNORE INTO legacy_corrections VALUES (?, ?, ?, ?)", corrections
            )

    def load_legacy_corrections(self, document: Document) -> list[LegacyCorrection]:
        """Return the imported corrections of `document` that have not been converted yet."""
        query = "SELECT * FROM legacy_corrections WHERE text IS NOT NULL"
        with self._transact() as database:
            if not database.execute(query).fetchone():  # Spares most users a hash of each file.
                return []
            rows = database.execute(f"{query} AND document_uuid = ?", [document.legacy_uuid])
            return [LegacyCorrection(*row) for row in rows]

    def convert_legacy_correction(self, page: PageKey, legacy: LegacyCorrection, box: Box) -> None:
        statement = """
            UPDATE legacy_corrections SET text = NULL
            WHERE document_uuid = ? AND page = ? AND location_uuid = ?
        """
        with self._transact() as database:
            database.execute(statement, legacy[:3])
            _insert_correction(database, page, Correction(box, legacy.text), is_legacy=True)

    def forget(self, document: Document | None = None, keep_corrections: bool = False) -> RowCounts:
        """Erase what is stored about `document`, or with None about all. Return how much it was."""
        digest, uuid = (document.digest, document.legacy_uuid) if document else ("*", "*")
        with self._transact() as database:
            pages = database.execute("DELETE FROM results WHERE document GLOB ?", [digest])
            if keep_corrections:
                return RowCounts(pages.rowcount, 0)
            current = database.execute("DELETE FROM corrections WHERE document GLOB ?", [digest])
            edits = database.execute("DELETE FROM table_edits WHERE document GLOB ?", [digest])
            legacy = database.execute(
                "UPDATE legacy_corrections SET text = NULL"
                " WHERE document_uuid GLOB ? AND text IS NOT NULL",
                [uuid],
            )
            return RowCounts(pages.rowcount, current.rowcount + edits.rowcount + legacy.rowcount)

    @contextmanager
    def _transact(self) -> Iterator[sqlite3.Connection]:
        with self._translate_errors(), self._lock, self._connection:
            yield self._connection

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise SetupError(f"cannot use the job store {self._path}: {error}") from error


def _insert_correction(
    database: sqlite3.Connection, page: PageKey, correction: Correction, is_legacy: bool
) -> int:
    box, text, overrides_rules, _ = correction
    cursor = database.execute(
        "INSERT INTO corrections VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (*page, *map(float, box), text, overrides_rules, is_legacy),
    )
    return int(cursor.fetchall()[0][0])
