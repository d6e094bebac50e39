"""Push devices in the admin: who has one, at which service, and removing it."""

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from club.notices.models import Device


@admin.register(Device)
class DeviceAdmin(admin.ModelAdmin[Device]):
    list_display = ("user", "service", "language", "created_at", "paused_until")
    list_select_related = ("user",)
    search_fields = ("user__username", "user__name")
    ordering = ("-created_at",)
    fields = readonly_fields = list_display

    @admin.display(description=_("push service"))
    def service(self, device: Device) -> str:
        return device.service

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
