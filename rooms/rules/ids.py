"""Names for rooms, seats, watchers, matches and invitations."""

import hashlib
import string
from random import Random

# No 0 or O, and no 1, I or L: a code is read aloud and typed from another screen.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6
_ID_ALPHABET = string.ascii_lowercase + string.digits


def new_id(rng: Random) -> str:
    """One draw, since the system's generator makes a system call for each."""
    number = rng.randrange(36**16)
    return "".join(_ID_ALPHABET[number // 36**place % 36] for place in range(16))


def new_invite_code(rng: Random) -> str:
    return "".join(rng.choices(CODE_ALPHABET, k=CODE_LENGTH))


def watcher_id(room_id: str, user_id: int) -> str:
    """A user is the same watcher on every visit and in every tab."""
    return hashlib.sha256(f"{room_id} {user_id}".encode()).hexdigest()[:16]
