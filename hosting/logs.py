"""Keep tracebacks for our own faults: an operator's or a client's mistake gets one line."""

import logging


class ExplainUnknownHost(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg = f"{record.getMessage()} Setting GAMEHALL_PUBLIC_URL allows its host too."
        record.args = record.exc_info = None
        return True


class BriefOnBadText(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        if str(record.msg).startswith("Invalid UTF-8"):
            record.exc_info = None
        return True
