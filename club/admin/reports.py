"""The queue of reports: each with its chat, and a button to mute, ban or dismiss."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.text import Truncator
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts import sanctions
from accounts.admin.terms import Terms, terms_of
from accounts.admin.users import may_moderate
from accounts.models import User
from club import reports
from club.models import Report
from rooms.admin import ReadOnlyAdmin, link_to
from rooms.rules import anonymity

_SANCTIONS = {
    Report.Outcome.MUTED: (sanctions.mute, gettext_noop("Muted.")),
    Report.Outcome.BANNED: (sanctions.ban, gettext_noop("Banned.")),
}


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin[Report]):
    list_display = ("summary", "about", "by", "outcome", "created_at")
    list_filter = ("outcome",)
    list_select_related = ("reporter", "reported")
    fields = ("about", "by", "reason", "created_at", "outcome")

    def get_ordering(self, request: HttpRequest) -> Any:
        """Those that wait come first, and the oldest of them first."""
        return (F("handled_at").desc(nulls_first=True), "pk")

    def get_urls(self) -> list[URLPattern]:
        decide = path(
            "<int:report_id>/decide/", self.admin_site.admin_view(self.decide), name="club_report_decide"
        )
        return [decide, *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> Any:
        context |= {"terms": Terms(), "may_decide": self.has_moderate_permission(request)}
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
        report, outcome = get_object_or_404(Report, pk=report_id), request.POST.get("outcome", "")
        if problem := self._carry_out(request, report, outcome):
            self.message_user(request, problem, "error")
            return redirect("admin:club_report_change", report.pk)
        self.message_user(request, Report.Outcome(outcome).label)
        following = reports.waiting().order_by("pk").first()
        return (
            redirect("admin:club_report_change", following.pk)
            if following
            else redirect("admin:club_report_changelist")
        )

    @transaction.atomic
    def _carry_out(self, request: HttpRequest, report: Report, outcome: str) -> str | None:
        """What stands in the way, if anything does."""
        if outcome != Report.Outcome.DISMISSED:
            terms, user = terms_of(request), report.reported
            if outcome not in _SANCTIONS or terms is None:
                return gettext("The reason is too long.")
            if user is None or not may_moderate(request, user):
                return gettext("You cannot do this to yourself, and only a superuser can do it to staff.")
            impose, entry = _SANCTIONS[Report.Outcome(outcome)]
            impose(user, *terms)
            self.admin_site.get_model_admin(User).log_change(request, user, entry)
        reports.settle(report, Report.Outcome(outcome), request.user.pk)
        self.log_change(request, report, gettext_noop("Decided."))
        return None
