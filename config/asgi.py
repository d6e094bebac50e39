"""The ASGI application: pages, REST and sockets on one port. Importing it makes this process a server."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.routing import router
from hosting.gate import Gate
from hosting.server import daphne_limits, preparation

preparation.refuse_mistakes()
preparation.claim_data()
daphne_limits.install()

application = Gate(router)
