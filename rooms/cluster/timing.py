"""How long workers wait for one another."""

BEAT_SECONDS = 1.0

LEASE_SECONDS = 6.0
"""After a worker's last heartbeat, until others may take its rooms."""

LEASE_VALID_SECONDS = 5.0
"""After a worker's last heartbeat, until it gives its rooms up. The margin allows for clock drift."""

OVERDUE_SECONDS = 1.25
"""After its last heartbeat, until others may take its rooms if its connection to Redis has closed too."""

SWEEP_SECONDS = 0.5
"""Between two looks for dead workers and for rooms with no owner."""

RETRY_SECONDS = 1.0
"""Until an unanswered order is sent again."""

PATIENCE_SECONDS = 10.0
"""Until an unanswered order is refused: long enough for a dead worker's room to find a new owner."""

SILENT_BEATS = 6
"""Until the sockets of a worker that says nothing count as dropped."""

INHERITED_BEATS = 4
"""After a handover, until a player who was online and has not been reported counts as dropped."""
