"""The addresses of the REST routes for accounts."""

from accounts import api
from intake.envelope import route

urlpatterns = [
    route("auth/register", api.Register),
    route("auth/login", api.Login),
    route("auth/guest", api.Guest),
    route("auth/logout", api.Logout),
    route("auth/me", api.Me),
]
