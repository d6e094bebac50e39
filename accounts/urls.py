"""The addresses of the account pages."""

from django.urls import path

from accounts import pages

app_name = "accounts"
urlpatterns = [
    path("", pages.account, name="settings"),
    path("register/", pages.register, name="register"),
    path("login/", pages.login, name="login"),
    path("logout/", pages.logout, name="logout"),
    path("password/", pages.password, name="password"),
    path("reset/<int:user_id>/<str:token>/", pages.reset, name="reset"),
    path("program/", pages.declare_program, name="declare_program"),
    path("name/", pages.rename, name="rename"),
    path("tokens/", pages.create_token, name="create_token"),
    path("tokens/<int:token_id>/revoke/", pages.revoke_token, name="revoke_token"),
]
