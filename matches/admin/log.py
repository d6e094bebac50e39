"""Everything that admins did, in one list that nobody can edit."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rooms.admin import ReadOnlyAdmin


@admin.register(LogEntry)
class LogAdmin(ReadOnlyAdmin[LogEntry]):
    list_display = ("action_time", "user", "content_type", "subject", "what_was_done")
    list_display_links = None
    list_filter = ("action_time",)
    list_select_related = ("user", "content_type")
    search_fields = ("user__username__has", "object_repr__has", "=object_id", "change_message")
    ordering = ("-id",)
    fields = list_display

    @admin.display(description=_("subject"))
    def subject(self, entry: LogEntry) -> str:
        address = not entry.is_deletion() and entry.get_admin_url()
        return (
            format_html('<a href="{}">{}</a>', address, entry.object_repr) if address else entry.object_repr
        )

    @admin.display(description=_("action"))
    def what_was_done(self, entry: LogEntry) -> str:
        return gettext(entry.get_change_message() or entry.get_action_flag_display())
