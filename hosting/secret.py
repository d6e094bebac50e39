"""Create the secret key once and keep it in the data directory."""

import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock

FILE = "secret-key"


def kept_secret(data_dir: Path) -> str:
    path = data_dir / FILE
    if not path.exists():
        with FileLock(data_dir / f"{FILE}.lock"):
            if not path.exists():
                store(data_dir, secrets.token_urlsafe(48))
    return path.read_text(encoding="utf-8").strip()


def store(data_dir: Path, key: str) -> None:
    # A temporary file has mode 0600, and the rename means that nobody reads half a key.
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=data_dir, delete=False) as draft:
        draft.write(key)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(data_dir / FILE)
