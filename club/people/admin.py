"""The last day's invitations in the admin, for looking into a complaint about them."""

from django.contrib import admin
from django.http import HttpRequest

from club.people.models import Invite


@admin.register(Invite)
class InviteAdmin(admin.ModelAdmin[Invite]):
    list_display = ("sent_at", "sender", "recipient", "target", "is_delivered")
    list_select_related = ("sender", "recipient")
    search_fields = ("sender__username", "recipient__username")
    ordering = ("-sent_at",)
    fields = list_display

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
