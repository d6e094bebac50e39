"""Random names for rooms, seats, matches and invitations."""

import string
from random import Random

# No 0 or O, and no 1, I or L: a code is read aloud and typed from another screen.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6


def new_id(rng: Random) -> str:
    return "".join(rng.choices(string.ascii_lowercase + string.digits, k=16))


def new_invite_code(rng: Random) -> str:
    return "".join(rng.choices(CODE_ALPHABET, k=CODE_LENGTH))
