"""What people call the fields that they fill in, for refusals that name one."""

from django.utils.translation import pgettext_lazy

_LABELS = {
    "name": pgettext_lazy("field", "name"),
    "username": pgettext_lazy("field", "username"),
    "password": pgettext_lazy("field", "password"),
    "current": pgettext_lazy("field", "current password"),
    "repeat": pgettext_lazy("field", "repeated password"),
    "label": pgettext_lazy("field", "label"),
    "tableSize": pgettext_lazy("field", "number of seats"),
    "seasonName": pgettext_lazy("field", "name of the season"),
    "bestOf": pgettext_lazy("field", "number of best evenings"),
    "startsAt": pgettext_lazy("field", "start time"),
    "timeZone": pgettext_lazy("field", "time zone"),
    "weeks": pgettext_lazy("field", "number of weeks"),
    "chat": pgettext_lazy("field", "message"),
    "message": pgettext_lazy("field", "message"),
}


def label_of(field: str) -> str:
    """A field that only programs send keeps the protocol's spelling."""
    return str(_LABELS.get(field, field))
