"""A connection that gives up on a frozen PostgreSQL, which neither TCP nor the database can notice."""

from typing import Any, ClassVar

import psycopg
from psycopg.pq import TransactionStatus


class ImpatientConnection(psycopg.Connection[Any]):
    patience: ClassVar[float | None] = None
    """Seconds for one statement. A running server sets it: migrations and commands may take their time."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:  # its answer is still to come
                self.pgconn.finish()
            raise
