"""Matches, the overview and the log of what admins did."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from matches.admin import log, matches  # noqa: F401 (they register their models)

admin.site.site_header = admin.site.site_title = _("Gamehall administration")
admin.site.index_title = _("Overview")
admin.site.index_template = "admin/overview.html"
