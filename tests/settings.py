"""The site's own settings, kept away from any real site's data."""

import os
import tempfile
from pathlib import Path

from hatch_build import compile_translations

# Django reads the catalogues while it loads the apps, which is before any fixture runs.
compile_translations()

# Only TEST_DATABASE_URL picks the database: a DATABASE_URL in the shell may be a club's.
for name in [name for name in os.environ if name.startswith("HAUPTSCHLAG_")]:
    del os.environ[name]
os.environ["EMAIL_URL"] = os.environ["REDIS_URL"] = ""
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["HAUPTSCHLAG_DATA_DIR"] = f"{tempfile.gettempdir()}/hauptschlag-tests-{os.getpid()}"
os.environ["HAUPTSCHLAG_SECRET_KEY"] = "only for the tests"

from hauptschlag.environment import SQLITE  # noqa: E402
from hauptschlag.settings import *  # noqa: E402, F403
from hauptschlag.settings import DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

# A file rather than memory, so that threads race as they do in production.
DATABASES["default"]["TEST"] = {
    "NAME": str(Path(DATA_DIR, "test.sqlite3"))
    if DATABASES["default"]["ENGINE"] == SQLITE
    else f"test_hauptschlag_{os.getpid()}"
}

# It lists every static file for each new client, and starts an event loop for each request.
MIDDLEWARE.remove("hauptschlag.server.static_files.StaticFilesMiddleware")

LANGUAGE_CODE = "en"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
