"""Reads a CSV file's rows as dictionaries."""

from inkdigits.types.csv_tables import parse_table


def records_in(
    content: bytes, name: str, known_column: str
) -> list[tuple[int, dict[str, str]]] | None:
    """Return `parse_table`'s rows with their line numbers, keyed by lower-case column name."""
    if not (table := parse_table(content, name, known_column)):
        return None
    columns = [column.lower() for column in table.header]
    return [(line, dict(zip(columns, row, strict=False))) for line, row in table.rows]
