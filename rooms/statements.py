"""Statements that run too often to be compiled each time: for every move, match, socket or second.

Django's query compiler uses more CPU than any of them does. With `bulk_create` and `update` in their
place, a move of a short card game costs over a fifth more. Only names from the models go into the SQL.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import JSONField, Model, QuerySet

MOST_VALUES = 999
"""In one statement, on the oldest SQLite that Django runs on."""
_PLAIN = frozenset({str, int, float, bool, type(None)})

M = TypeVar("M", bound=Model)


class Probe:
    """Whether a periodic job has work. The query is compiled once, so a time in it must be `Now()`."""

    def __init__(self, rows: QuerySet[Any]) -> None:
        self._rows = rows

    def finds_any(self) -> bool:
        return bool(fetch(*self._statement))

    @cached_property
    def _statement(self) -> tuple[str, Sequence[Any]]:
        return self._rows.order_by().values("pk")[:1].query.sql_with_params()


def fetch(statement: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        rows: list[tuple[Any, ...]] = cursor.fetchall()
        return rows


def select(model: type[M], clauses: str, values: Sequence[Any]) -> list[M]:
    """Read rows as `raw` does, of a model that holds only numbers, text and JSON."""
    fields = model._meta.fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    rows = fetch(f"SELECT {columns} FROM {model._meta.db_table} {clauses}", values)  # noqa: S608
    holds_json = [type(field) is JSONField for field in fields]
    return [
        model(
            *[json.loads(value) if is_json else value for value, is_json in zip(row, holds_json, strict=True)]
        )
        for row in rows
    ]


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


def create(model: type[Model], rows: Sequence[Mapping[str, object]]) -> None:
    """Insert rows, as `bulk_create` does. Each names the same fields, and the others get their defaults."""
    if rows:
        whole = [_defaults(model) | dict(row) for row in rows]
        insert(model, tuple(whole[0]), list(zip(*_columns(model, whole), strict=True)))


def update_by_id(model: type[Model], rows: Mapping[Any, Mapping[str, object]], only_if: str = "TRUE") -> int:
    """Give a few rows new values and count them, as `bulk_update` does. Every row names the same fields."""
    if not rows:
        return 0
    changes = list(rows.values())
    pairs: list[Any] = [
        pair for column in _columns(model, changes) for pair in zip(rows, column, strict=True)
    ]
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_update(model, tuple(changes[0]), len(rows), only_if), [*chain(*pairs), *rows])
        return int(cursor.rowcount)


@cache
def _defaults(model: type[Model]) -> dict[str, object]:
    """Of a model whose defaults never change."""
    meta = model._meta
    return {field.attname: field.get_default() for field in meta.fields if field is not meta.auto_field}


@cache
def _update(model: type[Model], columns: tuple[str, ...], rows: int, only_if: str) -> str:
    cases, keys = "WHEN %s THEN %s " * rows, ", ".join(["%s"] * rows)
    assignments = ", ".join(f'"{name}" = CASE id {cases}ELSE "{name}" END' for name in columns)
    return f"UPDATE {model._meta.db_table} SET {assignments} WHERE id IN ({keys}) AND {only_if}"  # noqa: S608


@cache
def _insert_parts(model: type[Model], columns: tuple[str, ...]) -> tuple[str, str]:
    names, placeholders = ", ".join(f'"{name}"' for name in columns), ", ".join(["%s"] * len(columns))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ", f"({placeholders})"  # noqa: S608


def _columns(model: type[Model], rows: Sequence[Mapping[str, object]]) -> Iterator[list[object]]:
    """For each field that the rows name, their values as the database takes them."""
    database = connections[DEFAULT_DB_ALIAS]
    for name in rows[0]:
        field: Any = model._meta.get_field(name)
        values = [row[name] for row in rows]
        is_plain = type(field) is not JSONField and _PLAIN.issuperset(map(type, values))
        yield values if is_plain else [field.get_db_prep_save(value, database) for value in values]
