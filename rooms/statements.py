"""The two statements that are written by hand, because every move or every match runs them.

Django's query compiler uses more CPU than either statement does. With `bulk_create` and `update` in their
place, a move of a short card game costs about a fifth more. Only names from the models go into the SQL.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

JOURNAL_COLUMNS = ("room_id", "seq", "at", "kind", "format", "data", "seat", "request_id", "forward_id")

_INSERT = f"INSERT INTO rooms_journalentry ({', '.join(JOURNAL_COLUMNS)}) VALUES "  # noqa: S608
_PLACEHOLDERS = f"({', '.join(['%s'] * len(JOURNAL_COLUMNS))})"
_ROWS_AT_ONCE = 999 // len(JOURNAL_COLUMNS)  # the oldest SQLite that Django runs on takes 999 values


def append_to_journal(rows: Sequence[tuple[str | int, ...]]) -> None:
    """Insert rows of `JOURNAL_COLUMNS`.

    It is not `executemany`: on SQLite each row would wait for the interpreter lock again, and PostgreSQL's
    idle timeout cannot end a transaction that is paused inside a pipeline.
    """
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            batch = rows[start : start + _ROWS_AT_ONCE]
            values = [value for row in batch for value in row]
            cursor.execute(_INSERT + ", ".join([_PLACEHOLDERS] * len(batch)), values)


def update_by_id(model: type[Model], rows: Mapping[Any, Mapping[str, object]]) -> None:
    """Give a few rows new values, as `bulk_update` does. Every row names the same fields."""
    if not rows:
        return
    database, cases = connections[DEFAULT_DB_ALIAS], "WHEN %s THEN %s " * len(rows)
    assignments, values = [], []
    for name in next(iter(rows.values())):
        field: Any = model._meta.get_field(name)
        assignments.append(f'"{field.column}" = CASE id {cases}ELSE "{field.column}" END')
        for key, row in rows.items():
            values += [key, field.get_db_prep_save(row[name], database)]
    table, keys = model._meta.db_table, ", ".join(["%s"] * len(rows))
    with database.cursor() as cursor:
        cursor.execute(f"UPDATE {table} SET {', '.join(assignments)} WHERE id IN ({keys})", [*values, *rows])  # noqa: S608
