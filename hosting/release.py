"""Which release this is."""

from importlib.metadata import PackageNotFoundError, version


def release() -> str:
    try:
        return version("gamehall")
    except PackageNotFoundError:
        return "from a checkout"
