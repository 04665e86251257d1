"""Asks an index about a package. Only metadata is read: nothing is downloaded or run."""

from collections.abc import Sequence

import msgspec
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from workbench.drift.live.answers import Answer
from workbench.drift.live.client import Client
from workbench.drift.live.connection import Response, Unreachable
from workbench.drift.live.indexes import PackageIndex
from workbench.text.safe import excerpt

_MISSING = "is not on the index"
_SIMPLE_API = "application/vnd.pypi.simple.v1+json, text/html;q=0.1"


def check_pip(client: Client, indexes: Sequence[PackageIndex], name: str, version: str | None) -> Answer:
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


def missing(index: PackageIndex) -> Answer:
    return Answer(_MISSING, f"{index.url} does not know it; a mirror may lack what its source has.")


def no_release(index: PackageIndex) -> Answer:
    return Answer("matches no release", f"{index.url} lists the package without such a version.")


def quoted(statement: str, notice: object) -> str:
    return f'{statement}: "{excerpt(notice, 200)}"' if notice and isinstance(notice, str) else f"{statement}."


def get_page(client: Client, index: PackageIndex, path: str, accept: str) -> Response | None:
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


def _ask_pip_index(client: Client, index: PackageIndex, name: str, wanted: SpecifierSet) -> Answer:
    from pypi_simple import ProjectPage, UnsupportedRepoVersionError

    response = get_page(client, index, f"{canonicalize_name(name)}/", _SIMPLE_API)
    if response is None:
        return missing(index)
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
            f"is {status}", quoted(f"{index.url} marks the project as {status}", page.status_reason)
        )
    releases = [(file, version) for file in page.packages if (version := _version(file.version))]
    if not releases:
        raise Unreachable(f"{index.url} lists no files for it")  # as a login page would
    files = [file for file, version in releases if wanted.contains(version, prereleases=True)]
    if not files:
        return no_release(index)
    if all(file.is_yanked for file in files):
        return Answer("is yanked", quoted(f"{index.url} marks it as yanked", files[-1].yanked_reason))
    return Answer()


def _version(text: str | None) -> Version | None:
    try:
        return Version(text or "")
    except InvalidVersion:
        return None
