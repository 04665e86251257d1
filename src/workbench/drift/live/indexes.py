"""The package indexes that the user's own pip and npm settings name.

Settings inside a project are never read: the project is the repository under review.
"""

import base64
import configparser
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from msgspec import Struct

_SYSTEM_PIP_FILES = ("/etc/xdg/pip/pip.conf", "/etc/pip.conf")
_NPM_VARIABLE = re.compile(r"\$\{(\w+)\??\}")


class PackageIndex(Struct, frozen=True):
    url: str  # ends in a slash and holds no credentials, so it may be shown and cached
    authorization: str | None = None


def pip_indexes() -> list[PackageIndex]:
    """The main index, then the extra ones."""
    settings = _pip_files() | {
        key: value
        for key in ("index-url", "extra-index-url")
        if (value := os.environ.get("PIP_" + key.upper().replace("-", "_")))
    }
    main = settings.get("index-url")
    if not main:
        from pypi_simple import PYPI_SIMPLE_ENDPOINT

        main = PYPI_SIMPLE_ENDPOINT
    return [_index(url) for url in (main, *settings.get("extra-index-url", "").split())]


class NpmRegistries:
    def __init__(self) -> None:
        self._settings = _npm_user_settings()
        self._default = self._settings.get("registry") or _ask_npm()

    def of(self, package: str) -> PackageIndex | None:
        """None when neither the user's settings nor an installed npm names a registry."""
        url = self._settings.get(f"{package.partition('/')[0]}:registry") or self._default
        if url is None:
            return None
        index = _index(url)
        # npm takes the credentials of the longest address that the registry's own starts with.
        parts = index.url.partition("//")[2].split("/")[:-1]
        places = ["//" + "/".join(parts[:count]) for count in range(len(parts), 0, -1)]
        prefixes = [f"{place}{slash}:" for place in places for slash in ("/", "")]
        if url == self._default:
            prefixes.append("")  # as npm before version 9 has it
        authorization = next(filter(None, map(self._authorization, prefixes)), index.authorization)
        return PackageIndex(index.url, authorization)

    def _authorization(self, prefix: str) -> str | None:
        token, login, user, password = (
            self._settings.get(prefix + key) for key in ("_authToken", "_auth", "username", "_password")
        )
        if token:
            return f"Bearer {token}"
        if not login and user and password:
            with suppress(ValueError):
                login = base64.b64encode(f"{user}:".encode() + base64.b64decode(password)).decode()
        return f"Basic {login}" if login else None


def _index(url: str) -> PackageIndex:
    url = url.strip().rstrip("/") + "/"
    try:
        parts = urlsplit(url)
    except ValueError:
        return PackageIndex("a malformed index address/")
    if parts.username is None:
        return PackageIndex(url)
    login = f"{unquote(parts.username)}:{unquote(parts.password or '')}"
    bare = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    return PackageIndex(bare, "Basic " + base64.b64encode(login.encode()).decode())


def _pip_files() -> dict[str, str]:
    """In pip's order, in which later files win."""
    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return {}
    home = Path.home()
    user_files = [
        home / ".pip/pip.conf",
        home / "Library/Application Support/pip/pip.conf",
        Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config", "pip/pip.conf"),
    ]
    parser = configparser.RawConfigParser(strict=False)
    for path in (*_SYSTEM_PIP_FILES, *([named] if named and os.path.exists(named) else user_files)):
        with suppress(configparser.Error, UnicodeDecodeError):
            parser.read(path)
    return {
        key.replace("_", "-"): value
        for section in ("global", "install")
        if parser.has_section(section)
        for key, value in parser.items(section)
    }


def _npm_user_settings() -> dict[str, str]:
    environment = {
        _npm_key(name[len("npm_config_") :]): value
        for name, value in sorted(os.environ.items())
        if name.lower().startswith("npm_config_") and value
    }
    settings = {}
    with suppress(OSError):
        text = Path(environment.get("userconfig") or Path.home() / ".npmrc").read_text(errors="replace")
        for line in text.splitlines():
            key, _, value = line.partition("=")
            if not line.lstrip().startswith(("#", ";")):
                expanded = _NPM_VARIABLE.sub(lambda found: os.environ.get(found[1], ""), value)
                settings[key.strip()] = expanded.strip().strip("\"'")
    return settings | environment


def _npm_key(name: str) -> str:
    return name if name.startswith("//") else name.lower()


def _ask_npm() -> str | None:
    """npm's own default. It is asked in an empty folder and globally, so no project's `.npmrc` applies."""
    program = shutil.which("npm")
    if program is None or not os.path.isabs(program):
        return None
    command = [program, "config", "get", "registry", "--global", "--no-update-notifier"]
    with suppress(OSError, subprocess.SubprocessError), tempfile.TemporaryDirectory() as empty:
        done = subprocess.run(
            command,
            cwd=empty,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=20,
            check=True,
        )
        return done.stdout.strip() or None
    return None
