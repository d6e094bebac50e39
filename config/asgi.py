"""The ASGI application: pages, REST and sockets on one port."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

application = ProtocolTypeRouter({"http": pages, "websocket": URLRouter([])})
