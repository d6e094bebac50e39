"""Create the secret key once and keep it in the data directory."""

import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock


def kept_secret(data_dir: Path) -> str:
    path = data_dir / "secret-key"
    if not path.exists():
        with FileLock(data_dir / "secret-key.lock"):
            if not path.exists():
                # A temporary file has mode 0600, and the rename means that nobody reads half a key.
                with tempfile.NamedTemporaryFile("w", dir=data_dir, delete=False) as draft:
                    draft.write(secrets.token_urlsafe(48))
                    draft.flush()
                    os.fsync(draft.fileno())
                Path(draft.name).replace(path)
    return path.read_text().strip()
