"""Sign staff in under the same lockout as everybody."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError

from accounts import passwords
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


admin.site.login_form = StaffSignIn
