"""Invitations in the admin: make one, copy its link, see who came through it, and revoke it."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts import invitations
from accounts.admin.links import show_link
from accounts.models import Invitation


class InvitationForm(forms.ModelForm[Invitation]):
    uses = forms.IntegerField(
        label=_("People it lets in"), initial=1, min_value=1, max_value=invitations.MOST_USES
    )
    days = forms.FloatField(label=_("Days it lasts"), initial=7, max_value=invitations.MOST_DAYS)

    class Meta:
        model = Invitation
        fields = ("note", "uses")

    def clean_days(self) -> float:
        days: float = self.cleaned_data["days"]
        if days <= 0:
            raise forms.ValidationError(_("An invitation must last more than 0 days."))
        return days

    def save(self, commit: bool = True) -> Invitation:
        self.instance.expires_at = timezone.now() + timedelta(days=self.cleaned_data["days"])
        return super().save(commit)


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    list_display = ("__str__", "works", "used", "uses", "expires_at", "members")
    ordering = ("-created_at",)
    search_fields = ("note__has",)
    list_per_page = 25
    actions = ("show", "revoke")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invitation]:
        return super().get_queryset(request).prefetch_related("members")

    def get_form(
        self, request: HttpRequest, obj: Invitation | None = None, change: bool = False, **options: Any
    ) -> Any:
        return super().get_form(request, obj, change, **options) if obj else InvitationForm

    def get_fields(self, request: HttpRequest, obj: Invitation | None = None) -> Any:
        return (
            ("note", "is_revoked", *self.get_readonly_fields(request, obj))
            if obj
            else ("note", "uses", "days")
        )

    def get_readonly_fields(self, request: HttpRequest, obj: Invitation | None = None) -> tuple[str, ...]:
        return ("uses", "used", "expires_at", "members") if obj else ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Filtering on the code would spell it out, letter by letter, to staff who may not invite."""
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Invitation | None = None) -> bool:
        """An invitation is kept, as the record of who registered with it."""
        return False

    def response_add(
        self, request: HttpRequest, obj: Invitation, post_url_continue: str | None = None
    ) -> HttpResponse:
        self.show(request, Invitation.objects.filter(pk=obj.pk))
        return redirect("admin:accounts_invitation_changelist")

    @admin.display(description=_("works"), boolean=True)
    def works(self, invitation: Invitation) -> bool:
        return invitation.is_good

    @admin.display(description=_("who came through it"))
    def members(self, invitation: Invitation) -> str:
        return ", ".join(member.username for member in invitation.members.all())

    @admin.action(description=_("Show the link"), permissions=["add"])
    def show(self, request: HttpRequest, chosen: QuerySet[Invitation]) -> None:
        for invitation in chosen:
            show_link(request, invitation, invitations.path_of(invitation))

    @admin.action(description=_("Revoke"), permissions=["change"])
    def revoke(self, request: HttpRequest, chosen: QuerySet[Invitation]) -> None:
        for invitation in chosen.filter(is_revoked=False):
            self.log_change(request, invitation, gettext_noop("Revoked."))
        chosen.update(is_revoked=True)
