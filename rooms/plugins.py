"""Load games, built-in and outside ones alike. The settings import this module, so it uses no Django."""

import logging
from collections.abc import Sequence
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from gamehall import Offer
from rooms.rules import codec

logger = logging.getLogger(__name__)

GROUP = "gamehall.games"


def folders(name: str, listed: Sequence[str]) -> list[Path]:
    """The `templates`, `static` or `locale` folders of the listed offers and of the plug-ins.

    No plug-in's code runs, so none can fail.
    """
    names = [path.rsplit(".", 2)[0] for path in listed]
    names += [point.module.partition(".")[0] for point in entry_points(group=GROUP)]
    specs = map(find_spec, names)
    packages = {Path(place) for spec in specs if spec for place in spec.submodule_search_locations or ()}
    return sorted(package / name for package in packages if (package / name).is_dir())


def load(listed: Sequence[str]) -> tuple[Offer, ...]:
    """The listed games and then the installed ones, but for any that fails or reuses a name."""
    points = [EntryPoint(path, ":".join(path.rsplit(".", 1)), GROUP) for path in listed]
    points += sorted(entry_points(group=GROUP), key=lambda point: point.name)
    loaded: list[Offer] = []
    for point in points:
        try:
            offer = point.load()
            if all(offer is not each for each in loaded):
                _check(offer, loaded)
                loaded.append(offer)
        except (Exception, SystemExit) as error:
            logger.error("The game %s (%s) is left out: %r", point.name, point.value, error)
    return tuple(loaded)


def _check(offer: object, known: Sequence[Offer]) -> None:
    if not isinstance(offer, Offer):
        raise TypeError("its entry point must name a gamehall.Offer")
    for other in known:
        if offer.slug == other.slug or offer.game.id.casefold() == other.game.id.casefold():
            raise ValueError(f"{other.game.id} has the same id or slug")
    offer.game.fit(None, None)
    codec.check(offer.game)
