"""The queue of reports: each with its chat, and a button to mute, ban or dismiss."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.text import Truncator
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.admin.terms import BAN, MUTE, Sanction, Terms, kept_in_force
from accounts.admin.users import may_moderate
from accounts.models import User
from club import reports
from club.models import Report
from club.parties import secrecy
from rooms.admin import ReadOnlyAdmin, link_to
from rooms.rules import anonymity

_SANCTIONS: dict[str, Sanction] = {Report.Outcome.MUTED: MUTE, Report.Outcome.BANNED: BAN}


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin[Report]):
    list_display = ("summary", "about", "by", "outcome", "created_at")
    list_filter = ("outcome",)
    list_select_related = ("reporter", "reported")
    search_fields = ("reason__has", "reported__name__has", "reported__username__has")
    fields = ("about", "by", "reason", "created_at", "outcome")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        """A report's chat or its reason could tell of the cards in a duplicate round."""
        every = super().get_queryset(request)
        return every.none() if secrecy.is_still_playing(request.user.pk or 0) else every

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if secrecy.is_still_playing(request.user.pk or 0):
            note = gettext("Reports are hidden from you until you have finished your duplicate table.")
            self.message_user(request, note, "warning")
        return super().changelist_view(request, extra_context)

    def get_ordering(self, request: HttpRequest) -> Any:
        """Undecided reports come first, oldest first."""
        return (F("handled_at").desc(nulls_first=True), "pk")

    def get_urls(self) -> list[URLPattern]:
        decide = path(
            "<int:report_id>/decide/", self.admin_site.admin_view(self.decide), name="club_report_decide"
        )
        return [decide, *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> Any:
        report = context["original"]
        context |= {
            "terms": Terms(),
            "may_decide": self.has_moderate_permission(request) and report.outcome == Report.Outcome.OPEN,
            "may_sanction": report.reported and _may_sanction(request, report.reported),
        }
        return super().render_change_form(request, context, *args, **options)

    @admin.display(description=_("reason"))
    def summary(self, report: Report) -> str:
        return Truncator(report.reason).chars(80)

    @admin.display(description=_("about"))
    def about(self, report: Report) -> str:
        return link_to(report.reported) if report.reported else anonymity.ANONYMOUS

    @admin.display(description=_("from"))
    def by(self, report: Report) -> str:
        return link_to(report.reporter) if report.reporter else anonymity.ANONYMOUS

    @method_decorator(require_POST)
    def decide(self, request: HttpRequest, report_id: int) -> HttpResponse:
        """The decision leads on to the next report that waits."""
        if not self.has_moderate_permission(request):
            raise PermissionDenied
        outcome = request.POST.get("outcome", "")
        if problem := self._carry_out(request, report_id, outcome):
            self.message_user(request, problem, "error")
            return redirect("admin:club_report_change", report_id)
        self.message_user(request, Report.Outcome(outcome).label)
        following = (reports.waiting() & self.get_queryset(request)).order_by("pk").first()
        return (
            redirect("admin:club_report_change", following.pk)
            if following
            else redirect("admin:club_report_changelist")
        )

    @transaction.atomic
    def _carry_out(self, request: HttpRequest, report_id: int, outcome: str) -> str | None:
        """Decide the report, or say why not."""
        report = get_object_or_404(Report.objects.select_for_update(), pk=report_id)
        if report.outcome != Report.Outcome.OPEN:
            return gettext("This report has already been decided.")
        if outcome in _SANCTIONS:
            if problem := self._impose(request, _SANCTIONS[outcome], report.reported):
                return problem
        elif outcome != Report.Outcome.DISMISSED:
            return gettext("Choose a decision with one of the buttons.")
        reports.settle(report, Report.Outcome(outcome), request.user.pk)
        self.log_change(request, report, gettext_noop("Decided."))
        return None

    def _impose(self, request: HttpRequest, sanction: Sanction, user: User | None) -> str | None:
        if not request.user.has_perm("accounts.change_user"):
            raise PermissionDenied
        if user is None:
            return gettext("That account has been deleted.")
        if not may_moderate(request, user):
            return gettext("You cannot do this to yourself, and only a superuser can do it to staff.")
        terms = Terms(request.POST)
        if not terms.is_valid():
            return terms.problem
        if terms.would_keep(sanction, user):
            return None if terms.is_blank else kept_in_force(user)
        terms.impose(sanction, user)
        self.admin_site.get_model_admin(User).log_change(request, user, sanction.log_entry)
        return None


def _may_sanction(request: HttpRequest, user: User) -> bool:
    return request.user.has_perm("accounts.change_user") and may_moderate(request, user)
