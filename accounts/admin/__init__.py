"""Users and invitations in the admin."""

from accounts.admin import invitations, sign_in, users  # noqa: F401 (they register themselves)
