"""The admin's own sign-in and change of password, under the same lockout as everybody's."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm, AdminPasswordChangeForm
from django.contrib.auth.views import PasswordChangeView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from accounts import passwords, signals
from accounts.models import User
from gamehall.refusal import Refusal


class StaffSignIn(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if not self.errors and self.request is not None:
            try:
                self.user_cache = passwords.verify(
                    self.request, self.cleaned_data["username"], self.cleaned_data["password"]
                )
            except Refusal as refusal:
                if refusal.code == "wrong_password":
                    raise self.get_invalid_login_error() from None
                raise ValidationError(refusal.text, code=refusal.code) from None
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


class StaffPasswordChange(AdminPasswordChangeForm):
    def __init__(self, user: User, request: HttpRequest, **options: Any) -> None:
        super().__init__(user, **options)
        self.request = request
        user.spared_credential = signals.credential_of(request.session)  # this browser stays at its table

    def clean_old_password(self) -> str:
        typed: str = self.cleaned_data["old_password"]
        try:
            passwords.verify(self.request, self.request.user.get_username(), typed)
        except Refusal as refusal:
            is_wrong = refusal.code == "wrong_password"
            text = self.error_messages["password_incorrect"] if is_wrong else refusal.text
            raise ValidationError(text, code=refusal.code) from None
        return typed


class StaffPasswordChangeView(PasswordChangeView):
    form_class = StaffPasswordChange

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


def change_password(request: HttpRequest) -> HttpResponseBase:
    done, context = reverse("admin:password_change_done"), admin.site.each_context(request)
    return StaffPasswordChangeView.as_view(success_url=done, extra_context=context)(request)


admin.site.login_form = StaffSignIn
admin.site.password_change = change_password  # type: ignore[assignment, method-assign]
