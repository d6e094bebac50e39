"""The hall's settings and the queue of reports in the admin."""

from club.admin import hall, reports  # noqa: F401 (they register their models)
