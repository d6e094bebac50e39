"""Import paths of release 0.1.0 that have moved, kept for the games that were written on them."""

import sys
from importlib import import_module
from types import ModuleType

_MODULES = {
    "intake.refusal": "gamehall.refusal",
    "matches.arena": "arena",
    "matches.arena.offer": "arena.offer",
    "rooms.rules.facts": "gamehall.facts",
    "rooms.rules.game": "gamehall.game",
    "rooms.rules.table": "gamehall.table",
}


def keep_old_paths(package: str) -> None:
    """Called by each package that lost modules. Nothing is imported until an old path is used."""
    for old, new in _MODULES.items():
        if old.startswith(f"{package}."):
            parent, _, name = old.rpartition(".")
            sys.modules[old] = _alias(old, new)
            setattr(sys.modules[parent], name, sys.modules[old])


def _alias(old: str, new: str) -> ModuleType:
    def find(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(import_module(new), name)

    module = ModuleType(old)
    vars(module).update(__getattr__=find, __path__=[])
    return module
