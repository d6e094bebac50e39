"""Keep secrets out of the log, and tracebacks for our own faults: other mistakes get one line."""

import logging
import re

from django.db import InterfaceError, OperationalError

# Set-up and reset links hold their secret in the path. Tokens and playerIds travel in query strings.
_SECRET = re.compile(r"""(/setup/|/accounts/reset/|\?(?=\w{1,32}=))[^\s"']+""")


def without_secrets(text: str) -> str:
    return _SECRET.sub(r"\1...", text)


class WithoutSecrets(logging.Formatter):
    """Django and daphne quote a request's address when it fails."""

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


class ExplainUnknownHost(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg = f"{record.getMessage()} Setting GAMEHALL_PUBLIC_URL allows its host too."
        record.args = record.exc_info = None
        return True


class BriefOnBadClient(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        if str(record.msg).startswith("Invalid UTF-8"):
            record.exc_info = None
        return bool(record.msg != "Unsupported upgrade request.")  # an offer of HTTP/2, which is declined


class BriefOnOutage(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and isinstance(error := record.exc_info[1], OperationalError | InterfaceError):
            record.msg, record.args = "The database did not answer: %s", (error,)
            record.exc_info = None
            return True
        # A 503 is logged with its cause where it is found, and one line for each would flood the log.
        return getattr(record, "status_code", None) != 503
