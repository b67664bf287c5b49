"""One JSON object per line on standard error."""

import json
import logging
import sys
import threading
import traceback
from datetime import UTC, datetime


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's text can quote cards or a stored payload, so only its type and path are logged.
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("cardshed").setLevel(logging.INFO)
    # Python would print these as raw text.
    logging.captureWarnings(True)
    sys.excepthook = lambda _, error, __: log(logging.ERROR, "a process failed", error)
    threading.excepthook = lambda raised: log(logging.ERROR, "a thread failed", raised.exc_value)
    sys.unraisablehook = lambda raised: log(logging.WARNING, "an exception was ignored", raised.exc_value)


def log(level: int, message: str, error: BaseException | None = None, **fields: object) -> None:
    logging.getLogger("cardshed").log(level, message, exc_info=error, extra={"fields": fields})
