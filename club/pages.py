"""The hall's own pages: its rules and contact, its logo, and the making of its first admin."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import address
from accounts.pages import form_page, read_registration, sign_in
from club import first_admin
from club.models import Hall
from gamehall.refusal import Refusal


def about(request: HttpRequest) -> HttpResponse:
    return render(request, "club/about.html")


@cache_control(max_age=365 * 24 * 60 * 60, immutable=True)  # a new logo has a new address
def logo(request: HttpRequest) -> HttpResponse:
    if not (png := Hall.objects.values_list("logo", flat=True).first()):
        raise Http404
    return HttpResponse(bytes(png), "image/png")


@sensitive_post_parameters()
@never_cache
def make_first_admin(request: HttpRequest, token: str) -> HttpResponse:
    try:
        first_admin.check(token)
    except Refusal as refusal:
        return form_page(request, "dead_link", refusal, status=403)
    if request.method != "POST":
        return form_page(request, "first_admin")
    try:
        form = read_registration(request)
        admin = first_admin.create(token, form.username, form.password, address.of_request(request))
    except Refusal as refusal:
        return form_page(request, "first_admin", refusal)
    sign_in(request, admin)
    return redirect("admin:index")
