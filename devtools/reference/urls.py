"""The API reference's addresses, under /docs/."""

from django.urls import path

from devtools.reference import pages

app_name = "reference"
urlpatterns = [
    path("", pages.show, name="index"),
    path("openapi.json", pages.openapi_json, name="openapi"),
    path("asyncapi.json", pages.asyncapi_json, name="asyncapi"),
]
