"""Install a package of this repository away from it, as a user would, but with no network."""

import subprocess
import sys

OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--disable-pip-version-check"]


def python(*arguments, **options):
    done = subprocess.run(
        [sys.executable, "-m", *map(str, arguments)], capture_output=True, text=True, check=False, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(site, *sources):
    """Returns the folder, for PYTHONPATH. Commands are in its `bin`."""
    python("pip", "install", *OFFLINE, "--target", site, *sources)
    return site
