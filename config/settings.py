"""Every setting. docs/configuration.md describes the environment variables."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext

from hosting import environment as parse
from hosting import sqlite
from hosting.network import own_names
from hosting.secret import kept_secret
from rooms import plugins

django_stubs_ext.monkeypatch()  # lets annotations such as ModelAdmin[Room] run

env = parse.Environment(os.environ)
CONFIGURATION_MISTAKES = env.mistakes

# A wheel carries templates, static files and translations inside this package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
PACKAGES = (
    "accounts", "arena", "cards", "club", "config", "devtools", "gamehall", "hosting", "matches", "protocols",
    "rooms",
)  # fmt: skip

# Gamehall

GAMES = [  # in the lobby's order
    "cards.landlord.offer.OFFER",
    "cards.doudizhu.offer.OFFER",
    "cards.guandan.offer.OFFER",
    "cards.hearts.offer.OFFER",
    "cards.spades.offer.OFFER",
    "cards.ohhell.offer.OFFER",
    "cards.hobulho.offer.OFFER",
    "arena.offer.OFFER",
]
SEAT_FINDER = "rooms.seats.held_by"

DATA_DIR = Path(env.text("GAMEHALL_DATA_DIR") or "gamehall-data").expanduser().resolve()
PUBLIC_URL: str | None = env.read(
    "GAMEHALL_PUBLIC_URL", parse.origin, None, "Give a scheme and host, no path: https://games.example.org."
)
NETWORK_ADDRESS: str | None = None  # `serve` fills it in when it listens beyond loopback
TRUSTED_PROXIES: list[str] = env.read(
    "GAMEHALL_TRUSTED_PROXIES", parse.networks, [], "List addresses or networks: 127.0.0.1,10.0.0.0/8."
)
ACCESS = env.read("GAMEHALL_ACCESS", parse.access, "open", "Use open, accounts or members.")
GRACE_SECONDS = env.read("GAMEHALL_GRACE_SECONDS", parse.seconds, 60.0, "Give a number above 0, such as 60.")
MAX_ROOMS = env.read("GAMEHALL_MAX_ROOMS", parse.count, 10_000, "Give a whole number from 1, such as 10000.")
MAX_LAG_SECONDS = env.read(
    "GAMEHALL_MAX_LAG_MS", parse.milliseconds_or_off, 0.025, "Give milliseconds, such as 25, or off."
)
RATE_LIMITS = env.read("GAMEHALL_RATE_LIMITS", parse.switch, True, "Use on or off.")
REDIS_URL: str | None = env.read("REDIS_URL", parse.redis, None, "Use the form redis://host:6379/0.")
METRICS_TOKEN = env.text("GAMEHALL_METRICS_TOKEN")
PUSH_HOSTS = env.read(
    "GAMEHALL_PUSH_HOSTS",
    parse.push_hosts,
    [
        ".push.apple.com",
        "fcm.googleapis.com",
        "jmt17.google.com",
        ".push.services.mozilla.com",
        ".notify.windows.com",
    ],
    "List hosts with no scheme or path: push.example.org.",
)
NOTIFY_URLS: list[str] = env.read(
    "GAMEHALL_NOTIFY_URLS", parse.urls, [], "List Apprise URLs, such as ntfys://ntfy.sh/our-club."
)
MAX_MESSAGE_BYTES = 16 * 1024
MAX_BODY_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 1024 * 1024

try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = env.text("SECRET_KEY") or kept_secret(DATA_DIR)
except OSError as error:
    # Without it there is no database and no key, so not even the system checks can run.
    raise SystemExit(
        f"Cannot use the data directory {DATA_DIR}: {error.strerror}.\n"
        "Set GAMEHALL_DATA_DIR to a folder that this user can write to."
    ) from None

# Applications

DEBUG = env.read("DEBUG", parse.switch, False, "Use on or off.")
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

INSTALLED_APPS = [
    "config",
    "accounts",
    "rooms",
    "rooms.cluster",
    "protocols",
    "matches",
    "club.quickmatch",
    "club.parties",
    "club.seasons",
    "club.notices",
    "club.people",
    "club",
    "matches.puzzles",
    "hosting",
    "hosting.loadtest",
    "devtools.authoring",
    "devtools.reference",
    "devtools",
    "daphne",
    "axes",
    "corsheaders",
    "rest_framework",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "accounts.envelope.EnvelopeMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "hosting.assets.middleware.AssetsMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "accounts.once.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.sessions.RenewalMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "club.middleware.AccessMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates", *plugins.folders("templates", GAMES)],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "club.hall.context",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    ASSETS_DIR / "static",
    ("client", ASSETS_DIR / "clients" / "js" / "client"),
    *plugins.folders("static", GAMES),
]
WHITENOISE_USE_FINDERS = True  # serves the files where they lie, so there is no collectstatic step
WHITENOISE_MAX_AGE = 0  # for addresses with no version, which must not outlast an upgrade
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "hosting.assets.files.VersionedStorage"},
}

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.authentication.BearerToken",
        "accounts.authentication.OwnSession",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
}

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
SQLITE_FILE = DATA_DIR / "gamehall.sqlite3"
SQLITE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": SQLITE_FILE,
    "CONN_MAX_AGE": None,  # the threads are few and fixed, so each keeps its connection
    "TEST": {"NAME": DATA_DIR / "test.sqlite3"},  # in memory, threads would lock each other out
    "OPTIONS": {
        "init_command": sqlite.PRAGMAS,
        "transaction_mode": "IMMEDIATE",
        "timeout": 4,  # for the write lock, after which the request is refused
    },
}
DATABASES = {
    "default": env.read(
        "DATABASE_URL", parse.postgresql, SQLITE, "Use the form postgres://user:password@host:5432/name."
    )
}
USES_POSTGRESQL = DATABASES["default"] is not SQLITE

CLUSTERED = USES_POSTGRESQL and REDIS_URL is not None
CHANNEL_LAYERS: dict[str, Any] = {}
# Redis keeps keys apart by database number, but not channels.
REDIS_PREFIX = f"gamehall{parse.redis_database(REDIS_URL or '')}:"
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 2, "socket_connect_timeout": 2}]},
    }

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "accounts.passwords.Backend"]
AUTH_PASSWORD_VALIDATORS = [{"NAME": "accounts.passwords.Validator"}]
PASSWORD_HASHERS = ["accounts.hashing.Hasher"]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
LOGIN_URL = "accounts:login"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60  # the cookie is all that a guest has
AXES_CLIENT_IP_CALLABLE = "accounts.address.of_request"
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_DISABLE_ACCESS_LOG = True
AXES_FAILURE_LIMIT = 10
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_VERBOSE = False

# Security

ALLOWED_HOSTS = env.read(
    "ALLOWED_HOSTS", parse.host_names, own_names(), "List names with no scheme or port: games.example.org."
)
CSRF_TRUSTED_ORIGINS: list[str] = []
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).netloc.removesuffix(f":{urlsplit(PUBLIC_URL).port}"))
    CSRF_TRUSTED_ORIGINS.append(PUBLIC_URL)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = (PUBLIC_URL or "").startswith("https:")
# Browsers honour this header only over HTTPS, and log an error for it on a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES

CORS_URLS_REGEX = r"^/api/"
CORS_EXPOSE_HEADERS = ["Retry-After"]
CORS_ALLOW_ALL_ORIGINS = True  # without credentials: another origin needs a token or a playerId

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français"), ("ko", "한국어"), ("zh-hans", "简体中文")]
NOTIFY_LANGUAGE = env.read(
    "GAMEHALL_NOTIFY_LANGUAGE", parse.one_of(dict(LANGUAGES)), LANGUAGE_CODE, "Use en, fr, ko or zh-hans."
)
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LOCALE_PATHS = [ASSETS_DIR / "locale", *plugins.folders("locale", GAMES)]
TIME_ZONE = "UTC"

# Logging. There is no access log: query strings hold tokens and playerIds.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "hosting.logs.WithoutSecrets",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
            "datefmt": "%Y-%m-%dT%H:%M:%SZ",
        }
    },
    "filters": {
        "unknown_host": {"()": "hosting.logs.ExplainUnknownHost"},
        "bad_client": {"()": "hosting.logs.BriefOnBadClient"},
        "outage": {"()": "hosting.logs.BriefOnOutage"},
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        **{app: {"level": "INFO"} for app in (*PACKAGES, "daphne")},
        # In an outage these two report every attempt to reconnect, where one line of ours says it all.
        "channels_redis": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
        "django": {"level": "INFO", "handlers": []},
        "django.request": {"level": "ERROR", "filters": ["outage"]},  # a refusal is not news
        "django.security.DisallowedHost": {"filters": ["unknown_host"]},
        "uvicorn.error": {"filters": ["bad_client"]},
    },
}
