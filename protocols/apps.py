"""The protocols app's start-up."""

from importlib import import_module

from django.apps import AppConfig


class ProtocolsConfig(AppConfig):
    name = "protocols"

    def ready(self) -> None:
        for protocol in ("arena", "doudizhu", "hobulho", "room_server"):
            import_module(f"protocols.{protocol}.registration")
