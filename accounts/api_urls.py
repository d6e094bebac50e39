"""The addresses of the REST routes for accounts."""

from accounts import api
from accounts.envelope import route

urlpatterns = [
    route("auth/register", api.Register, "api-register"),
    route("auth/login", api.Login, "api-login"),
    route("auth/guest", api.Guest),
    route("auth/logout", api.Logout, "api-logout"),
    route("auth/me", api.Me),
    route("auth/program", api.DeclareProgram),
]
