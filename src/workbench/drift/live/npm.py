"""Asks a registry for the release that `npm install` would pick. Only metadata is read."""

from functools import cmp_to_key, partial
from urllib.parse import quote

import msgspec
import nodesemver  # type: ignore[import-untyped]
from msgspec import Struct

from workbench.drift.live.answers import Answer
from workbench.drift.live.client import Client
from workbench.drift.live.connection import Unreachable
from workbench.drift.live.indexes import PackageIndex
from workbench.drift.live.packages import get_page, missing, no_release, quoted

_METADATA = "application/vnd.npm.install-v1+json, application/json;q=0.8"


class _Release(Struct):
    deprecated: str | bool | None = None


class _Packument(Struct):
    versions: dict[str, _Release] | None = None
    tags: dict[str, str] = msgspec.field(name="dist-tags", default_factory=dict)
    time: dict[str, object] = {}


def check_npm(client: Client, index: PackageIndex, name: str, version: str | None) -> Answer:
    response = get_page(client, index, quote(name, safe="@"), _METADATA)
    if response is None:
        return missing(index)
    try:
        package = msgspec.json.decode(response.body, type=_Packument)
    except (ValueError, msgspec.DecodeError):
        package = _Packument()
    if not package.versions and "unpublished" in package.time:
        return Answer("is unpublished", f"{index.url} says that all its releases were taken down.")
    if package.versions is None:
        raise Unreachable(f"{index.url} did not answer as an npm registry")
    chosen = _choice(package.versions, package.tags, (version or "").strip() or "*")
    if chosen not in package.versions:
        return no_release(index)
    if notice := package.versions[chosen].deprecated:
        return Answer("is deprecated", quoted(f"{index.url} marks {chosen} as deprecated", notice))
    return Answer()


def _choice(releases: dict[str, _Release], tags: dict[str, str], wanted: str) -> str | None:
    """A tag is taken as it is. A range prefers `latest`, then the highest release that is not deprecated."""
    if nodesemver.valid_range(wanted, loose=True) is None:
        if quote(wanted, safe="!*'()") != wanted:
            raise Unreachable("its version is not one that npm would take")
        return tags.get(wanted)
    allowed = nodesemver.make_range(wanted, loose=True)
    fitting = [each for each in releases if nodesemver.parse(each, loose=True) and allowed.test(each)]
    sound = [each for each in fitting if not releases[each].deprecated]
    latest = tags.get("latest")
    # With no range, `latest` counts even as a pre-release, which "*" does not admit.
    if latest in sound or (wanted == "*" and latest in releases and not releases[latest].deprecated):
        return latest
    return max(sound or fitting, key=cmp_to_key(partial(nodesemver.compare, loose=True)), default=None)
