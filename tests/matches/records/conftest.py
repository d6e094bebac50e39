"""Callers of the in-process site, and an admin on the shared server."""

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import User
from tests.harness.api import PASSWORD, Api
from tests.harness.recorded import user_named


@pytest.fixture
def visitor(db):
    """``visitor("ana")`` is signed in as that user, and ``visitor()`` as nobody."""

    def visitor(username=None):
        client = Client()
        if username:
            client.force_login(user_named(username), "accounts.passwords.Backend")
        return client

    return visitor


@pytest.fixture
def staff(visitor):
    """``staff("view_match", …)`` has just those permissions, and ``staff()`` is a superuser."""

    def staff(*permissions, username="keeper"):
        user = user_named(username)
        User.objects.filter(pk=user.pk).update(is_staff=True, is_superuser=not permissions)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        return visitor(username)

    return staff


@pytest.fixture(scope="session")
def admin_name(shared_server):
    shared_server.manage(
        "createsuperuser", "--noinput", "--username=recordkeeper", DJANGO_SUPERUSER_PASSWORD=PASSWORD
    )
    return "recordkeeper"


@pytest.fixture(scope="session")
def live_admin(shared_server, admin_name):
    """An HTTP client signed in to the shared server's admin. ``act`` runs a list's action on one row."""
    http = Api(shared_server.url).http

    def post(path, **form):
        reply = http.post(path, data={**form, "csrfmiddlewaretoken": http.cookies["csrftoken"]})
        assert reply.status_code == 302, reply.text
        return http.get(reply.headers["location"]).text

    http.get("/admin/login/")
    post("/admin/login/", username=admin_name, password=PASSWORD, next="/admin/")
    http.submit = post
    http.act = lambda model, action, key: post(f"/admin/{model}/", action=action, _selected_action=key)
    yield http
    http.close()
