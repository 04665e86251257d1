"""URLs, API endpoints and auth schemes."""

import re
from collections.abc import Iterator

from workbench.drift.context.page import FileText
from workbench.drift.mention import Mention, Reason, alternatives, placeholder
from workbench.model.drift import Family

_AFTER_SCHEME = re.compile(r"://(?:[^\s\"'`<>()\[\]|\\*]+|<[\w -]{1,40}>|\([\w-]{1,60}\))+")
_SCHEMES = ("https", "http", "wss", "ws", "grpcs", "grpc", "ftp", "oci")
_AUTHORITY = re.compile(r"://(?:[^/@]*@)?(?P<host>[^/:?#]*)(?::(?P<port>\d+))?(?P<path>.*)")
_BADGE = re.compile(r"shields\.io|badgen?\b|/badges?[/.]")
_SCHOLARLY = re.compile(r"doi\.org/|arxiv\.org/abs|wikipedia\.org/wiki|/rfc\d|\.org/licenses/")
_NAMESPACE = re.compile(r"www\.w3\.org/\d|^schemas\.|json-schema\.org/draft")
_API = re.compile(
    r"^(?:api|rest)[.-]|[.-]api\.|apis\.com|/(?:api|rest|graphql|oauth2?|mcp|v\d+(?:beta\d*)?)(?:[/?]|$)"
)
_DOCUMENTATION = re.compile(
    r"^(?:docs?|learn|developers?|help|support)\.|/docs?\b|readthedocs|github\.(?:io|com/)|\.html"
)
_LOOPBACK = ("localhost", "127.0.0.1", "0.0.0.0")
# A service on its own well-known port is a contract; on one of these it is the reader's app.
_DEVELOPMENT_PORTS = (None, "80", "3000", "3001", "4000", "4200", "5000", "5001", "5173", "8000", "8080")
_RESERVED_HOST = re.compile(
    r"\.(?:test|invalid|local|internal)$|(?:^|\.)(?:domain|site|app|evil|host)\.com$|^[<{$.]*$|\.\.\."
)

_PATH_REST = r"[\w/{}:.<>$-]*"
_REQUEST_LINE = re.compile(rf"(?:GET|POST|PUT|PATCH|DELETE) {{1,6}}(/[\w{{]{_PATH_REST})")
_API_ROOT = alternatives(r"api v\d+ rest oauth2? graphql odata \.well-known")
_API_PATH = re.compile(rf"""(/(?<=["'`}}]/){_API_ROOT}\b{_PATH_REST})""")
_TEXTBOOK_NOUN = alternatives(
    "users? items? products? orders? posts? todos? resources? data endpoint login health"
)
_TEXTBOOK_RESOURCE = re.compile(rf"(?:/api)?(?:/v\d)?(?:/?$|/{_TEXTBOOK_NOUN}\b)")

_AUTH_SCHEME = re.compile(
    alternatives(
        r"""Bearer OAuth~?2(?:\.0)? OAuth OIDC PKCE SigV4 SAML mTLS Basic(?=~[Aa]uth|~[$<{])
        client_credentials authorization_code DefaultAzureCredential ManagedIdentityCredential"""
    )
    + r"\b"
)
# A protocol's name is mostly a topic. It is a choice after one of these.
_PROTOCOLS = ("OAuth", "OIDC", "PKCE", "SAML", "mTLS")
_CHOOSES = ("via ", "using ", "use ", "Use ", "uses ", "equires ", "nable ", ": ", ":** ", "| ", '"', "`")
_AUTH_HEADER = re.compile(r"-(?:key|token)\b(?![\w-])")
_HEADER_NAME = re.compile(r"""(?<![\w/.-])(?:x-[\w-]+|[\w-]+-subscription)$|(?<=["'`])(?:api|private)$""")
_AUTH_VALUE = re.compile(r"""uthorization["']?: ?f?["'`]?([A-Za-z][\w-]+) """)
_AUTH_METHOD = re.compile(
    r"""auth(?:entication|[_-]?(?:type|method|mode))?["']?(?::\n +(\w+):| ?[:=] ?["']([\w-]+)["'])"""
)


def find_web(page: FileText) -> Iterator[Mention]:
    yield from _urls(page)
    yield from _paths(page)
    yield from _auth_schemes(page)


def _urls(page: FileText) -> Iterator[Mention]:
    for found in _AFTER_SCHEME.finditer(page.text):
        scheme = next((scheme for scheme in _SCHEMES if page.follows(found.start(), scheme)), None)
        rest = found[0].rstrip(".,;:!?")
        if scheme and (parts := _AUTHORITY.match(rest[:500].lower())):
            address = parts["host"] + parts["path"]
            is_api = _API.search(address) and not _DOCUMENTATION.search(address.removeprefix("api.github"))
            family = Family.ENDPOINT if is_api else Family.URL
            yield Mention(found.start() - len(scheme), found.start() + len(rest), family, _url_aside(parts))


def _url_aside(parts: re.Match[str]) -> Reason | None:
    host, address = parts["host"], parts["host"] + parts["path"]
    if _BADGE.search(address):
        return Reason.BADGE
    if _SCHOLARLY.search(address):
        return Reason.CITATION
    if not host:
        return Reason.PLACEHOLDER
    if _NAMESPACE.search(address):
        return Reason.STANDARD
    if host in _LOOPBACK or "." not in host:
        return Reason.EXAMPLE if parts["port"] in _DEVELOPMENT_PORTS else None
    owner_and_name = "/".join(parts["path"].split("/")[:3]) if "git" in host else ""
    if _RESERVED_HOST.search(host) or placeholder(host + owner_and_name):
        return Reason.PLACEHOLDER
    return None


def _paths(page: FileText) -> Iterator[Mention]:
    for pattern in (_REQUEST_LINE, _API_PATH):
        for found in pattern.finditer(page.text):
            start, path = found.start(1), found[1].rstrip(".:")
            aside = Reason.EXAMPLE if _TEXTBOOK_RESOURCE.match(path) else None
            yield Mention(start, start + len(path), Family.ENDPOINT, aside)


def _auth_schemes(page: FileText) -> Iterator[Mention]:
    for found in _AUTH_SCHEME.finditer(page.text):
        if not page.before(found.start(), 1).isalnum():
            is_topic = found[0].startswith(_PROTOCOLS) and not page.follows(found.start(), _CHOOSES)
            yield Mention(*found.span(), Family.AUTH_SCHEME, Reason.PASSING if is_topic else None)
    for found in _AUTH_HEADER.finditer(page.lowered):
        if name := _HEADER_NAME.search(page.before(found.start(), 40).lower()):
            yield Mention(found.start() - len(name[0]), found.end(), Family.AUTH_SCHEME)
    for pattern in (_AUTH_VALUE, _AUTH_METHOD):
        for found in pattern.finditer(page.text):
            if page.is_code(found.start()):
                yield Mention(*found.span(found.lastindex or 0), Family.AUTH_SCHEME)
