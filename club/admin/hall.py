"""The hall's one row, as two pages of the admin."""

import hashlib
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club import hall, logo
from club.models import Hall, Upkeep
from gamehall.fields import tidy
from rooms import catalog


def _installed_games() -> list[tuple[str, Any]]:
    return [(offer.game.id, offer.title) for offer in catalog.offers()]


class HallForm(forms.ModelForm[Hall]):
    picture = forms.FileField(
        label=_("Logo"),
        required=False,
        help_text=_("A PNG, JPEG, GIF or WebP picture."),
        widget=forms.FileInput({"accept": "image/*"}),
    )
    drop_logo = forms.BooleanField(label=_("Use the lantern as the logo"), required=False)
    games = forms.MultipleChoiceField(
        label=_("Games on offer"), choices=_installed_games, widget=forms.CheckboxSelectMultiple
    )

    class Meta:
        model = Hall
        fields = ("name", "welcome", "house_rules", "contact")

    class Media:
        js = (forms.Script("club/logo.js", type="module"),)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["picture"].widget.attrs |= {
            "data-most-bytes": logo.MOST_BYTES,
            "data-most-pixels": logo.MOST_PIXELS_A_SIDE,
            "data-too-heavy": logo.too_heavy(),
        }
        self.initial["games"] = [
            each for each, _ in _installed_games() if each not in self.instance.withheld_games
        ]

    def clean_name(self) -> str:
        return tidy(self.cleaned_data["name"])

    def clean_picture(self) -> bytes | None:
        upload = self.cleaned_data["picture"]
        return logo.as_png(upload) if upload else None


class _OneRow(admin.ModelAdmin[Any]):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect(f"admin:club_{self.opts.model_name}_change", hall.stored().pk)

    def response_change(self, request: HttpRequest, obj: Hall) -> HttpResponse:
        self.message_user(request, gettext("Saved."))
        return redirect(request.path)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Hall | None = None) -> bool:
        return False


@admin.register(Hall)
class HallAdmin(_OneRow):
    form = HallForm
    fields = ("name", "picture", "drop_logo", "welcome", "house_rules", "contact", "games")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if logo.REFUSED_UNREAD in request.GET:
            self.message_user(request, logo.too_heavy(), "error")
        return super().changelist_view(request, extra_context)

    def save_model(self, request: HttpRequest, obj: Hall, form: Any, change: bool) -> None:
        typed = form.cleaned_data
        values = {name: typed[name] for name in HallForm.Meta.fields}
        if (png := typed["picture"]) or typed["drop_logo"]:
            values |= {"logo": png or b"", "logo_digest": hashlib.sha256(png).hexdigest()[:16] if png else ""}
        hall.change(
            withheld_games=[each for each, _ in _installed_games() if each not in typed["games"]], **values
        )


@admin.register(Upkeep)
class UpkeepAdmin(_OneRow):
    fieldsets = (
        (None, {"fields": ("announcement",), "description": _("Shown on every page and at every table.")}),
        (
            None,
            {"fields": ("maintenance",), "description": _("Running games finish, and no new one can start.")},
        ),
    )

    def save_model(self, request: HttpRequest, obj: Hall, form: Any, change: bool) -> None:
        hall.change(announcement=tidy(obj.announcement), maintenance=obj.maintenance)
