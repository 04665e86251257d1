"""Asks an index about a package. Only metadata is read: nothing is downloaded or run."""

import re
from collections.abc import Sequence
from urllib.parse import quote

import msgspec
from msgspec import Struct
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from workbench.drift.live.answers import Answer
from workbench.drift.live.client import Client
from workbench.drift.live.connection import Response, Unreachable
from workbench.drift.live.indexes import Index
from workbench.text.safe import excerpt

_MISSING = "is not on the index"
_SIMPLE_API = "application/vnd.pypi.simple.v1+json, text/html;q=0.1"
_NPM_METADATA = "application/vnd.npm.install-v1+json, application/json;q=0.8"
_NPM_RANGE = re.compile(r"(?P<operator>[~^]?)v?(?P<numbers>\d+(?:\.\d+){0,2})(?:\.[x*])*")
_NPM_EXACT = re.compile(r"\d+\.\d+\.\d+(?:-[\w.-]+)?")
_RELEASE = re.compile(r"\d{1,20}\.\d{1,20}\.\d{1,20}")


class _NpmVersion(Struct):
    deprecated: str | bool | None = None


class _NpmPackage(Struct):
    versions: dict[str, _NpmVersion]
    tags: dict[str, str] = msgspec.field(name="dist-tags", default_factory=dict)


def check_pip(client: Client, indexes: Sequence[Index], name: str, version: str | None) -> Answer:
    """pip takes a release from any of its indexes, so one that has it is enough."""
    answers, failure = [], None
    for index in indexes:
        try:
            answer = _ask_pip_index(client, index, name, _specifier(version))
        except Unreachable as error:
            failure = error
            continue
        if not answer.fate:
            return answer
        answers.append(answer)
    if failure:
        raise failure
    return next((answer for answer in answers if answer.fate != _MISSING), answers[0])


def check_npm(client: Client, index: Index, name: str, version: str | None) -> Answer:
    response = _get(client, index, quote(name, safe="@"), _NPM_METADATA)
    if response is None:
        return _missing(index)
    try:
        package = msgspec.json.decode(response.body, type=_NpmPackage)
    except (ValueError, msgspec.DecodeError):
        raise Unreachable(f"{index.url} did not answer as an npm registry") from None
    chosen = _npm_choice(package, version or "latest")
    if chosen not in package.versions:
        return _no_release(index)
    if notice := package.versions[chosen].deprecated:
        return Answer("is deprecated", _quoted(f"{index.url} marks {chosen} as deprecated", notice))
    return Answer()


def _missing(index: Index) -> Answer:
    return Answer(_MISSING, f"{index.url} does not know it; a mirror may lack what its source has.")


def _no_release(index: Index) -> Answer:
    return Answer("matches no release", f"{index.url} lists the package without such a version.")


def _quoted(statement: str, notice: object) -> str:
    return f'{statement}: "{excerpt(notice, 200)}"' if notice and isinstance(notice, str) else f"{statement}."


def _get(client: Client, index: Index, path: str, accept: str) -> Response | None:
    url = index.url + path
    response = client.fetch("GET", url, accept=accept, authorization=index.authorization, read=True).response
    if response.status not in (200, 404, 410):
        raise Unreachable(f"{index.url} answered HTTP {response.status}")
    return response if response.status == 200 else None


def _specifier(version: str | None) -> SpecifierSet:
    try:
        return SpecifierSet((version or "").replace("@latest", "").replace("@", "=="))
    except InvalidSpecifier:
        raise Unreachable("its version is not one that pip would take") from None


def _ask_pip_index(client: Client, index: Index, name: str, wanted: SpecifierSet) -> Answer:
    from pypi_simple import ProjectPage, UnsupportedRepoVersionError

    response = _get(client, index, f"{canonicalize_name(name)}/", _SIMPLE_API)
    if response is None:
        return _missing(index)
    try:
        if "json" in response.headers.get("content-type", ""):
            page = ProjectPage.from_json_data(msgspec.json.decode(response.body), index.url)
        else:
            page = ProjectPage.from_html(name, response.body, index.url)
    except (ValueError, msgspec.DecodeError, UnsupportedRepoVersionError):
        raise Unreachable(f"{index.url} did not answer as a package index") from None
    if page.status and page.status.value != "active":
        status = page.status.value
        return Answer(
            f"is {status}", _quoted(f"{index.url} marks the project as {status}", page.status_reason)
        )
    releases = [(file, version) for file in page.packages if (version := _version(file.version))]
    if not releases:
        raise Unreachable(f"{index.url} lists no files for it")  # as a login page would
    files = [file for file, version in releases if wanted.contains(version, prereleases=True)]
    if not files:
        return _no_release(index)
    if all(file.is_yanked for file in files):
        return Answer("is yanked", _quoted(f"{index.url} marks it as yanked", files[-1].yanked_reason))
    return Answer()


def _version(text: str | None) -> Version | None:
    try:
        return Version(text or "")
    except InvalidVersion:
        return None


def _npm_choice(package: _NpmPackage, wanted: str) -> str | None:
    """The version that npm would install. Of an elaborate range only the package itself is checked."""
    if _NPM_EXACT.fullmatch(wanted):
        return wanted
    simple = _NPM_RANGE.fullmatch(wanted)
    if simple is None:
        chosen = package.tags.get(wanted) or package.tags.get("latest")
        if chosen not in package.versions:
            raise Unreachable("the registry names no latest version")
        return chosen
    floor = _numbers(simple["numbers"])
    if simple["operator"] == "^":
        fixed = next((place + 1 for place, number in enumerate(floor) if number), len(floor))
    else:
        fixed = 2 if simple["operator"] else len(floor)
    prefix = floor[:fixed]
    releases = {_numbers(version): version for version in package.versions if _RELEASE.fullmatch(version)}
    fitting = [releases[key] for key in sorted(releases) if key[: len(prefix)] == prefix and key >= floor]
    sound = [version for version in fitting if not package.versions[version].deprecated]
    return (sound or fitting)[-1] if fitting else None


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
