"""Make the commonest operator's mistake one helpful log line instead of a traceback."""

import logging


class ExplainUnknownHost(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg = f"{record.getMessage()} Setting GAMEHALL_PUBLIC_URL allows its host too."
        record.args = record.exc_info = None
        return True
