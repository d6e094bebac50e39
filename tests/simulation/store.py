"""PostgreSQL, as SQLite in memory plays it. The product's own statements run, respelt where they must be.

A transaction takes no time, so locks are left to the run on real processes. Anything else may come between
two statements outside one.
"""

import json
import re
from collections import Counter, defaultdict

from django.core.management import call_command
from django.db import OperationalError, connections
from django.utils import timezone

AUDIT = (
    "CREATE TABLE audit (room text, seq int, writer text, holder text)",
    """CREATE TRIGGER audit AFTER INSERT ON rooms_journalentry BEGIN INSERT INTO audit VALUES
    (NEW.room_id, NEW.seq, writer(), (SELECT worker_id FROM cluster_lease WHERE room_id = NEW.room_id));
    END""",
)
_WRITES = ("INSERT", "UPDATE", "DELETE", "WITH")


def migrate():
    """The bytes of an empty database."""
    call_command("migrate", verbosity=0)
    return connections["default"].connection.serialize()


class Store:
    def __init__(self, world, migrated):
        self.outages = Counter()
        """How many stand between each process and the database."""
        self.traps = defaultdict(list)
        """For each process, what its next writes run into. A trap is given the commit, to make or not."""
        self._world = world
        self._connection = connection = connections["default"]
        connection.ensure_connection()
        connection.connection.deserialize(migrated)
        self._changes = 0
        for name, arity, function in (
            ("now", 0, lambda: f"{timezone.now():%Y-%m-%d %H:%M:%S.%f}"),
            ("writer", 0, lambda: world.current.hub.worker),
            ("pg_advisory_xact_lock", 1, lambda _: None),
        ):
            connection.connection.create_function(name, arity, function)
        for statement in AUDIT:
            self.sql(statement)
        connection.execute_wrappers.append(self._execute)
        connection._commit = self._commit

    def sql(self, statement, *parameters):
        return self._connection.connection.execute(statement, parameters).fetchall()

    def _execute(self, execute, statement, parameters, many, context):
        process, is_alone = self._world.current, not self._connection.in_atomic_block
        if process and is_alone:
            self._world.sleep(self._world.latency())
            if self.outages[process]:
                raise OperationalError("the database is away")
        if is_alone:
            self._changes = self._connection.connection.total_changes
        for each in _respelt(statement):
            values = parameters and [json.dumps(each) if type(each) is list else each for each in parameters]
            result = execute(each, values, many, context)
        if is_alone and statement.startswith(_WRITES):
            self._spring(lambda: None)
        return result

    def _commit(self):
        commit = self._connection.connection.commit
        self._spring(commit) if self._connection.connection.total_changes > self._changes else commit()

    def _spring(self, commit):
        traps = self.traps[self._world.current]
        traps.pop(0)(commit) if traps else commit()


def _respelt(statement):
    if statement.startswith("WITH dead AS"):
        dead = re.search(r"DELETE (FROM .*) RETURNING", statement)[1]
        freeing = statement[statement.index("UPDATE") :]
        return freeing.replace("FROM dead", dead), f"DELETE {dead}"
    if statement.startswith("WITH closed AS"):  # no room here was opened without a lease
        return ["SELECT 1"]
    statement = statement.replace("= ANY(%s)", "IN (SELECT value FROM json_each(%s))")
    return [
        statement.replace(" FOR SHARE", "").replace(" FOR UPDATE SKIP LOCKED", "").replace("'NOW'", "now()")
    ]
