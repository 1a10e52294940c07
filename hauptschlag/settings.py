"""Django's settings. What an operator may change comes from the environment."""

import os
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from hauptschlag import data_folder, environment

# Lets annotated code subscript Django's generic classes, as in ModelAdmin[Team].
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
CHECKOUT_DIR = PACKAGE_DIR.parent if (PACKAGE_DIR.parent / "hatch_build.py").exists() else None

environment.refuse_mistyped_variables()
DEBUG = environment.debug()
PUBLIC_URL = environment.public_url()
SERVED_URL = ""  # Known once `serve` listens.
DATA_DIR = environment.data_dir()
DATABASES = {"default": environment.database(DATA_DIR)}
SECRET_KEY = os.environ.get("HAUPTSCHLAG_SECRET_KEY") or data_folder.secret_key(DATA_DIR)

REDIS_URL = environment.redis_url()
# Publishing ignores the URL's database number, so this keeps two sites apart.
REDIS_PREFIX = f"hauptschlag-{sha256(f'redis {SECRET_KEY}'.encode()).hexdigest()[:12]}-"
_redis_layer = {
    # The other layer drops messages past a hundred, and its idle connections time out.
    "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
    "CONFIG": {
        "hosts": [{"address": REDIS_URL, "socket_timeout": 3, "socket_connect_timeout": 3}],
        "prefix": REDIS_PREFIX,
    },
}
CHANNEL_LAYERS = {"default": _redis_layer} if REDIS_URL else {}

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "hauptschlag.urls"
ASGI_APPLICATION = "hauptschlag.asgi.application"

# Where two apps have a translation or a static file of one name, the earlier one wins.
INSTALLED_APPS = [
    "hauptschlag",
    "tournament",
    "play",
    "tournament.apps.OrganizerAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "servestatic",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "hauptschlag.server.static_files.StaticFilesMiddleware",
    "hauptschlag.middleware.SameHostSocketsCSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "hauptschlag.server.body_limit.BodyLimitMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tournament.middleware.TournamentMiddleware",
    "tournament.full_disk.FullDiskMiddleware",
]

# Pages

TEMPLATES = [
    {
        "BACKEND": "hauptschlag.templating.DjangoTemplates",
        "NAME": "django",
        "DIRS": [(CHECKOUT_DIR or PACKAGE_DIR) / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_ALLOW_ALL_ORIGINS = False
# For an address without the stamp.
SERVESTATIC_MAX_AGE = 0
STORAGES = {"staticfiles": {"BACKEND": "hauptschlag.server.static_files.StampedStorage"}}

# Language and time

LANGUAGE_CODE = "de"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
FORMAT_MODULE_PATH = "hauptschlag.formats"
TIME_ZONE = "Europe/Berlin"

# Mail

_mail = environment.mail_server()
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.starts_tls, _mail.is_tls
DEFAULT_FROM_EMAIL = _mail.sender
EMAIL_TIMEOUT = 15

# Accounts

AUTH_USER_MODEL = "tournament.Account"
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]

# Security

HTTPS = PUBLIC_URL.startswith("https://")
# `server.proxy` takes their word for the scheme. Django's own setting would take anyone's.
TRUSTED_PROXIES = environment.trusted_proxies(https=HTTPS)
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
# A laptop in a hall is reached by whatever name or address that network gives it.
ALLOWED_HOSTS = [split_domain_port(SECURE_SSL_HOST)[0] if HTTPS else "*"]
SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_REDIRECT_EXEMPT = [r"^health$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if HTTPS else []
# Over plain HTTP browsers ignore this header, and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
# Under no-referrer Chromium sends `Origin: null`, which fails the CSRF check.
SECURE_REFERRER_POLICY = "same-origin"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "connect-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    },
}

# Logging

LOG_LEVEL = environment.log_level()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "masked": {
            "class": "hauptschlag.logs.MaskingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
    },
    "filters": {"no_repeats": {"()": "hauptschlag.logs.NoRepeats"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "level": LOG_LEVEL,
            "formatter": "masked",
            "filters": ["no_repeats"],
        },
    },
    # Below this level, libraries log queries and the values in them.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        **{app: {"level": LOG_LEVEL} for app in ("hauptschlag", "play", "tournament")},
        "django": {"handlers": [], "level": "WARNING"},
        # It would log a traceback for each second of an outage, of which the relay tells once.
        "channels_redis": {"level": "CRITICAL"},
        # Every mistyped address would push the link and its QR code off the screen.
        "django.request": {"level": "WARNING" if DEBUG else "ERROR"},
    },
}
