"""The limit on open files. Every socket is one, and at the limit both servers drop newcomers in silence."""

import errno
import logging
import os
from contextlib import ExitStack, suppress

logger = logging.getLogger(__name__)

SPARE = 4


class _Limit:
    was_reached = False


def raise_limit() -> None:
    """The usual soft limit is 1,024 or less."""
    with suppress(ImportError, ValueError):  # Windows has no such limit
        import resource  # noqa: PLC0415

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        soft = 10_240 if hard == resource.RLIM_INFINITY else hard  # macOS refuses "unlimited"
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


async def warn_at_limit() -> None:
    if (is_reached := _is_reached()) and not _Limit.was_reached:
        logger.error(
            "The limit on open files is reached, so newcomers are dropped: raise `ulimit -n` or LimitNOFILE"
        )
    _Limit.was_reached = is_reached


def _is_reached() -> bool:
    with ExitStack() as spares:
        try:
            for _ in range(SPARE):
                spares.callback(os.close, os.open(os.devnull, os.O_RDONLY))
        except OSError as error:
            return error.errno in (errno.EMFILE, errno.ENFILE)
    return False
