"""The REST routes under /api/seasons."""

from rest_framework.request import Request

from accounts.address import of_request
from accounts.api import signed_in
from accounts.envelope import Endpoint, takes
from club.seasons import following, lookup, organising, requests, wire


class Seasons(Endpoint):
    @takes(gives=wire.SeasonList)
    def get(self, request: Request) -> wire.SeasonList:
        """The caller's own seasons."""
        own = lookup.seasons_of(signed_in(request)).select_related("organiser")[: lookup.MOST_LISTED]
        return wire.SeasonList([wire.summary(each) for each in own])

    @takes(body=requests.NewSeason, gives=wire.Season)
    def post(self, request: Request, body: requests.NewSeason) -> wire.Season:
        """Open a season, as its organiser. A guest must register first."""
        user = signed_in(request)
        return wire.season(organising.open_season(user, of_request(request), body), user)


class OneSeason(Endpoint):
    @takes(gives=wire.Season)
    def get(self, request: Request, season: str) -> wire.Season:
        """One season. A locked one is for those who have given its password or come to an evening."""
        return _shown(request, season)


class Unlock(Endpoint):
    @takes(body=requests.SeasonPassword, gives=wire.Season)
    def post(self, request: Request, season: str, body: requests.SeasonPassword) -> wire.Season:
        """Give a locked season's password, and see it from now on."""
        following.unlock(signed_in(request), lookup.find(season), body.password, of_request(request))
        return _shown(request, season)


class Follow(Endpoint):
    @takes(body=requests.Following, gives=wire.Season)
    def post(self, request: Request, season: str, body: requests.Following) -> wire.Season:
        """Get an `evening` notice shortly before each evening, or stop getting them."""
        user = signed_in(request)
        if body.password:
            following.unlock(user, lookup.find(season), body.password, of_request(request))
        following.follow(user, lookup.shown_to(user, season), body.on)
        return _shown(request, season)


class Evenings(Endpoint):
    @takes(body=requests.NewEvenings, gives=wire.Season)
    def post(self, request: Request, season: str, body: requests.NewEvenings) -> wire.Season:
        """The organiser plans an evening, or one a week at the same local time."""
        organising.plan(signed_in(request), season, body)
        return _shown(request, season)


class MoveEvening(Endpoint):
    @takes(body=requests.MovedEvening, gives=wire.Season)
    def post(self, request: Request, season: str, body: requests.MovedEvening) -> wire.Season:
        """The organiser moves an evening that has not begun."""
        organising.move(signed_in(request), season, body)
        return _shown(request, season)


class CancelEvening(Endpoint):
    @takes(body=requests.ChosenEvening, gives=wire.Season)
    def post(self, request: Request, season: str, body: requests.ChosenEvening) -> wire.Season:
        """The organiser cancels an evening that has not begun."""
        organising.cancel(signed_in(request), season, body)
        return _shown(request, season)


class CountEvening(Endpoint):
    @takes(body=requests.CountedEvening, gives=wire.Season)
    def post(self, request: Request, season: str, body: requests.CountedEvening) -> wire.Season:
        """The organiser takes an evening out of the count, or puts it back."""
        organising.count(signed_in(request), season, body)
        return _shown(request, season)


class ConfigureSeason(Endpoint):
    @takes(body=requests.SeasonChange, gives=wire.Season)
    def post(self, request: Request, season: str, body: requests.SeasonChange) -> wire.Season:
        """The organiser changes the season's name, its `bestOf` or its password."""
        organising.change(signed_in(request), season, body)
        return _shown(request, season)


class TransferSeason(Endpoint):
    @takes(body=requests.Successor, gives=wire.Season)
    def post(self, request: Request, season: str, body: requests.Successor) -> wire.Season:
        """The organiser hands the season on."""
        organising.transfer(signed_in(request), season, body)
        return _shown(request, season)


class CloseSeason(Endpoint):
    @takes(gives=wire.Season)
    def post(self, request: Request, season: str) -> wire.Season:
        """The organiser ends the season for good. Its table stays, and its planned evenings are cancelled."""
        organising.close(signed_in(request), season)
        return _shown(request, season)


def _shown(request: Request, reference: str) -> wire.Season:
    return wire.season(lookup.shown_to(request.user, reference), request.user)
