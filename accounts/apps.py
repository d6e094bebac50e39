"""Connect the accounts app to Django's sign-in signals."""

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models import CharField, TextField
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext_lazy

from accounts.lookups import Has


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = gettext_lazy("Accounts")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from accounts import signals  # noqa: PLC0415 (it needs the models)

        CharField.register_lookup(Has)
        TextField.register_lookup(Has)
        user_logged_in.connect(signals.name_session)
        user_logged_out.connect(signals.revoke_session)
        post_delete.connect(signals.revoke_deleted_user, sender=self.get_model("User"))
        post_save.connect(signals.revoke_old_password, sender=self.get_model("User"))
