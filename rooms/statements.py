"""An INSERT and an UPDATE written by hand, for the rows that every move or every match writes.

Django's query compiler uses more CPU than either statement does. With `bulk_create` and `update` in their
place, a move of a short card game costs over a fifth more. Only names from the models go into the SQL.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model

MOST_VALUES = 999
"""In one statement, on the oldest SQLite that Django runs on."""
_PLAIN = frozenset({str, int, float, bool, type(None)})


def insert(model: type[Model], columns: tuple[str, ...], rows: Sequence[Sequence[object]]) -> None:
    """Insert values that are already as the database takes them.

    It is not `executemany`: on SQLite each row would wait for the interpreter lock again, and PostgreSQL's
    idle timeout cannot end a transaction that is paused inside a pipeline.
    """
    head, placeholders = _insert_parts(model, columns)
    at_once = MOST_VALUES // len(columns)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        for start in range(0, len(rows), at_once):
            batch = rows[start : start + at_once]
            values: list[Any] = [value for row in batch for value in row]
            cursor.execute(head + ", ".join([placeholders] * len(batch)), values)


def create(instances: Sequence[Model]) -> None:
    """Insert some rows of one model, as `bulk_create` does. Their ids are not read back."""
    meta = instances[0]._meta
    fields = [field for field in meta.fields if field is not meta.auto_field]
    rows = [_stored(fields, [vars(each)[field.attname] for field in fields]) for each in instances]
    insert(type(instances[0]), tuple(field.attname for field in fields), rows)


def update_by_id(model: type[Model], rows: Mapping[Any, Mapping[str, object]]) -> None:
    """Give a few rows new values, as `bulk_update` does. Every row names the same fields."""
    if not rows:
        return
    cases, assignments = "WHEN %s THEN %s " * len(rows), []
    values: list[Any] = []
    for name in next(iter(rows.values())):
        field: Any = model._meta.get_field(name)
        assignments.append(f'"{field.column}" = CASE id {cases}ELSE "{field.column}" END')
        stored = _stored([field] * len(rows), [row[name] for row in rows.values()])
        values += [each for pair in zip(rows, stored, strict=True) for each in pair]
    table, keys = model._meta.db_table, ", ".join(["%s"] * len(rows))
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f"UPDATE {table} SET {', '.join(assignments)} WHERE id IN ({keys})", [*values, *rows])  # noqa: S608


@cache
def _insert_parts(model: type[Model], columns: tuple[str, ...]) -> tuple[str, str]:
    names, placeholders = ", ".join(f'"{name}"' for name in columns), ", ".join(["%s"] * len(columns))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ", f"({placeholders})"  # noqa: S608


def _stored(fields: Sequence[Field[Any, Any]], values: Sequence[object]) -> list[object]:
    return [
        value
        if type(value) in _PLAIN and type(field) is not JSONField
        else field.get_db_prep_save(value, connections[DEFAULT_DB_ALIAS])
        for field, value in zip(fields, values, strict=True)
    ]
