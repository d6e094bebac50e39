"""The few statements that every game and every socket repeats, without the ORM's query compiler.

Compiling one costs many times as much as running it, and Django's cursor adds to what is left. Names and
conversions still come from the models, and every value is a parameter. No signal is sent.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, JSONField, Model, QuerySet
from django.db.models.expressions import Col

ModelT = TypeVar("ModelT", bound=Model)
Where = Mapping[str, object]
"""Each field's value, a list of values that it may have, or None."""
Lookup = Callable[[str], QuerySet[Any, Any]]

MOST_VALUES = 999
"""In one statement, on the oldest SQLite that Django runs on."""
_PLAIN = frozenset({str, int, float, bool, type(None)})


def append(
    model: type[Model], names: tuple[str, ...], rows: Sequence[Sequence[object]], tail: str = ""
) -> None:
    """Insert values that are already as the database takes them.

    Not executemany: on SQLite each row would wait for the interpreter lock anew, and PostgreSQL's idle
    timeout cannot end a transaction that is paused inside its pipeline.
    """
    head = f"INSERT INTO {model._meta.db_table} ({_columns(model, *names)})"
    at_once = MOST_VALUES // len(names)
    for start in range(0, len(rows), at_once):
        some = rows[start : start + at_once]
        holes = ", ".join([_holes(len(names))] * len(some))
        _execute(f"{head} VALUES {holes} {tail}", [value for row in some for value in row])


def insert(instances: Sequence[Model], tail: str = "") -> None:
    """Add rows of one model. An id that the database chooses is not read back."""
    if not instances:
        return
    model = type(instances[0])
    fields = [each for each in _fields(model).values() if not each.primary_key or instances[0].pk is not None]
    rows = [[_stored(field, getattr(instance, field.attname)) for field in fields] for instance in instances]
    append(model, tuple(field.attname for field in fields), rows, tail)


def insert_missing(instances: Sequence[Model]) -> None:
    insert(instances, "ON CONFLICT DO NOTHING")


def rewrite(instances: Sequence[Model], *names: str) -> None:
    """Store these fields of rows that exist. An upsert does that for all of them in one statement."""
    if instances:
        columns = (_columns(type(instances[0]), name) for name in names)
        changes = ", ".join(f"{column} = excluded.{column}" for column in columns)
        insert(instances, f"ON CONFLICT (id) DO UPDATE SET {changes}")


def update(model: type[Model], where: Where, **changes: object) -> int:
    """Returns how many rows matched."""
    assignments = ", ".join(f"{_columns(model, name)} = {_holes(1)}" for name in changes)
    values = [_stored(_fields(model)[name], value) for name, value in changes.items()]
    condition, wanted = _condition(model, where)
    statement = f"UPDATE {model._meta.db_table} SET {assignments} WHERE {condition}"
    return int(_execute(statement, values + wanted).rowcount)


def select(model: type[ModelT], where: Where, order: str = "id", *, lock: bool = False) -> list[ModelT]:
    condition, wanted = _condition(model, where)
    columns, table = _columns(model, *_fields(model)), model._meta.db_table
    query = f"SELECT {columns} FROM {table} WHERE {condition} ORDER BY {_columns(model, order)}"
    if lock and _database().features.has_select_for_update:
        query += " FOR UPDATE"
    return [_instance(model, list(row)) for row in _execute(query, wanted).fetchall()]


def lookup(query: Lookup, key: str) -> list[tuple[Any, ...]]:
    """The rows of a `values_list` that is compiled once. ``key`` must be its only parameter."""
    with _database().cursor() as cursor:
        cursor.execute(_compiled(query), [key])
        return list(cursor.fetchall())


def _instance(model: type[ModelT], values: list[Any]) -> ModelT:
    database = _database()
    for index, convert, column in _converters(model):
        values[index] = convert(values[index], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, _fields(model).keys(), values)


def _condition(model: type[Model], where: Where) -> tuple[str, list[Any]]:
    tests: list[str] = []
    wanted: list[Any] = []
    for name, value in where.items():
        if value is None:
            tests.append(f"{_columns(model, name)} IS NULL")
        else:
            values = value if isinstance(value, list) else [value]
            tests.append(f"{_columns(model, name)} IN {_holes(len(values)) if values else '(NULL)'}")
            wanted += values
    return " AND ".join(tests), wanted


def _stored(field: Field[Any, Any], value: object) -> object:
    is_plain = type(value) in _PLAIN and not isinstance(field, JSONField)
    return value if is_plain else field.get_db_prep_save(value, _database())


def _execute(statement: str, values: Sequence[Any]) -> Any:
    """Returns the driver's cursor. It is called inside a transaction, so there is a connection."""
    database = _database()
    with database.wrap_database_errors:
        return database.connection.execute(statement, values)


def _database() -> BaseDatabaseWrapper:
    """Itself, since every attribute read through `django.db.connection` looks it up again."""
    return connections[DEFAULT_DB_ALIAS]


@cache
def _holes(count: int) -> str:
    return f"({', '.join(['?' if _database().vendor == 'sqlite' else '%s'] * count)})"


@cache
def _compiled(query: Lookup) -> str:
    return query("key").query.sql_with_params()[0]


@cache
def _columns(model: type[Model], *names: str) -> str:
    return ", ".join(f'"{_fields(model)[name].column}"' for name in names)


@cache
def _converters(model: type[Model]) -> list[tuple[int, Callable[..., Any], Col]]:
    database = _database()
    columns = [field.get_col(model._meta.db_table) for field in _fields(model).values()]
    return [
        (index, convert, column)
        for index, column in enumerate(columns)
        for convert in (*database.ops.get_db_converters(column), *column.get_db_converters(database))
    ]


@cache
def _fields(model: type[Model]) -> dict[str, Field[Any, Any]]:
    return {field.attname: field for field in model._meta.fields}
