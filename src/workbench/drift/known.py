"""Known drift: where a page uses a value that an event says has changed."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct

from workbench.drift.context.judge import RoleJudge
from workbench.drift.context.layout import Kind
from workbench.drift.context.notes import Notes
from workbench.drift.context.page import FileText, Ranges
from workbench.drift.context.rules import RoleRule
from workbench.drift.extract import find_mentions
from workbench.drift.mention import OPERATIONAL, UNDECIDED, Mention, Reason, placeholder
from workbench.drift.tokens import BARE_VERSION, Token
from workbench.model.drift import Event, EventType, Family

_PACKAGES = {Family.PIP_PACKAGE, Family.NPM_PACKAGE, Family.NUGET_PACKAGE}
_ADDRESSES = {Family.URL, Family.ENDPOINT}
_VERSIONED = _PACKAGES | {Family.DOCKER_IMAGE, Family.GITHUB_ACTION, Family.RUNTIME_VERSION}
_INTERFACE = {Family.IMPORT, Family.API_CALL, Family.SCHEMA_FIELD, Family.CLI_FLAG, Family.ENDPOINT}
_SETTINGS = {Family.ENV_VAR, Family.CONFIG_FILE, Family.CLI_FLAG, Family.SCHEMA_FIELD}
COMPATIBLE = {
    EventType.URL_CHANGE: _ADDRESSES,
    EventType.VERSION_BUMP: _VERSIONED | _ADDRESSES,
    EventType.DEPENDENCY_UPDATE: _VERSIONED | _ADDRESSES | {Family.IMPORT},
    EventType.ACTION_VERSION: {Family.GITHUB_ACTION},
    EventType.MODEL_ID: {Family.MODEL_ID},
    EventType.API_MIGRATION: _INTERFACE | _PACKAGES | _ADDRESSES,
    EventType.SCHEMA_CHANGE: _INTERFACE | _SETTINGS,
    EventType.AUTH_CHANGE: _INTERFACE | _SETTINGS | {Family.AUTH_SCHEME},
    EventType.CONFIG_CHANGE: _SETTINGS | {Family.CLOUD_REGION, Family.RUNTIME_VERSION, Family.API_CALL},
}
# These types name one kind of thing, so the same text as another kind is something else.
_NARROW = (EventType.URL_CHANGE, EventType.ACTION_VERSION, EventType.MODEL_ID)
_VERSION_TYPES = (EventType.VERSION_BUMP, EventType.DEPENDENCY_UPDATE)
_PLAIN_WORD = re.compile(r"[A-Za-z][a-z]*")
_BEFORE_VERSION = re.compile(r"(?:\b[A-Z]\w+ |[Vv]ersion\W{1,4}|\bv|@|==)$")
_NAME_AND_VERSION = re.compile(r"(?P<name>@?[\w./-]+)(?:==|@| )(?P<version>\d+(?:\.\d+)+)")
_HEADER = re.compile(r"x-[\w-]+|[\w-]*api-key", re.IGNORECASE)
_BETWEEN_CHOICES = re.compile(r"""["'`]?(?:, |,? or |,? and |[,);]* +(?:#|//) or )["'`]?""")


class Use(Struct, frozen=True):
    """An operational use of an event's old value."""

    event: Event
    start: int
    end: int
    replacement: str | None
    rule: str = ""  # the label of its `RoleRule`


class _Search:
    """One way in which an event's old value may be written."""

    def __init__(self, event: Event, old: str, new: str | None, subject: str | None) -> None:
        self.event, self.old, self.new = event, old, new
        self.is_bare_version = bool(BARE_VERSION.fullmatch(old))
        self.is_ambiguous = bool(_PLAIN_WORD.fullmatch(old)) or (self.is_bare_version and old.count(".") < 2)
        self.new_is_word = bool(new and _PLAIN_WORD.fullmatch(new))  # which any sentence may happen to hold
        self.old_token = self._token(old)
        self.new_token = self._token(new) if new else None
        self.subject = subject.lower() if subject else None

    def _token(self, value: str) -> Token:
        kind = self.event.type
        return Token(value, is_version=kind in _VERSION_TYPES, is_address=kind is EventType.URL_CHANGE)


class KnownChanges:
    def __init__(self, events: Iterable[Event]) -> None:
        self._searches = [search for event in events for search in _searches(event)]

    def may_concern(self, text: str) -> bool:
        """A quick test that spares most files any reading of their structure."""
        return any(search.old_token.anchor in text for search in self._searches)

    def uses(self, page: FileText) -> list[Use]:
        """In the order of the text."""
        reader = _UseFinder(page)
        found: dict[tuple[int, str, str | None], Use] = {}
        for search in self._searches:
            if search.old_token.anchor in page.text:
                for use in reader.uses(search):
                    found.setdefault((use.end, use.event.old, use.event.new), use)
        return sorted(found.values(), key=lambda use: use.start)


def _searches(event: Event) -> Iterator[_Search]:
    yield _Search(event, event.old, event.new, event.subject)
    # Manifests put a package and its version apart: `react@18.2.0` is also `"react": "^18.2.0"`.
    old, new = _NAME_AND_VERSION.fullmatch(event.old), _NAME_AND_VERSION.fullmatch(event.new or "")
    if event.type in _VERSION_TYPES and old and new and old["name"] == new["name"]:
        yield _Search(event, old["version"], new["version"], old["name"])
    # HTTP headers have no letter case.
    if _HEADER.fullmatch(event.old) and event.type is not EventType.MODEL_ID:
        title = event.old.title()
        for spelling in sorted(
            {title, title.lower(), title.upper(), title.replace("Api", "API")} - {event.old}
        ):
            yield _Search(event, spelling, event.new, event.subject)


class _UseFinder:
    def __init__(self, page: FileText) -> None:
        self._page = page
        self._judge = RoleJudge(page)

    @cached_property
    def _mentions(self) -> list[Mention]:
        return find_mentions(self._page)

    @cached_property
    def _notes(self) -> Notes:
        return Notes(self._page)

    def uses(self, search: _Search) -> Iterator[Use]:
        text = self._page.text
        olds = list(search.old_token.spans(text))
        news = list(search.new_token.spans(text)) if search.new_token else []
        inside_old, inside_new = Ranges(olds), Ranges(news)
        repairs = [span for span in news if not inside_old.holds(*span) and self._means_new(search, span[0])]
        for start, end in olds:
            holder = self._mention_at(start, end)
            index = bisect_right(repairs, (start, end))
            nearest = repairs[max(0, index - 1) : index + 1]
            if (
                not inside_new.holds(start, end)
                and self._is_about_subject(search, start, holder)
                and self._is_compatible(search, start, end, holder)
                and not any(self._is_contrasted(search, start, end, new) for new in nearest)
                and (rule := self._rule(search, start, end, holder)).reason in OPERATIONAL | UNDECIDED
                and not (nearest and self._is_note(start, end, nearest))
            ):
                yield Use(search.event, start, end, search.new, rule.label)

    def _means_new(self, search: _Search, start: int) -> bool:
        return not search.new_is_word or self._page.is_code(start) or self._page.follows(start, "**")

    def _is_note(self, start: int, end: int, repairs: list[tuple[int, int]]) -> bool:
        distance = min(abs(first - start) for first, _ in repairs)
        return self._notes.covers(Mention(start, end, Family.API_CALL), distance)

    def _mention_at(self, start: int, end: int) -> Mention | None:
        index = bisect_right(self._mentions, start, key=lambda mention: mention.end)
        return (
            self._mentions[index]
            if index < len(self._mentions) and self._mentions[index].start < end
            else None
        )

    def _is_about_subject(self, search: _Search, start: int, holder: Mention | None) -> bool:
        if search.subject is None:
            return True
        if holder and holder.name and holder.family in _PACKAGES:
            return holder.name.lower() == search.subject
        near = (self._page.before(start, 80) + self._page.after(start, 80)).lower()
        return bool(re.search(rf"(?<![a-z0-9]){re.escape(search.subject)}(?:js)?(?![a-z])", near))

    def _is_compatible(self, search: _Search, start: int, end: int, holder: Mention | None) -> bool:
        kind = search.event.type
        if holder is None:
            return not search.is_ambiguous or self._is_meant(search, start)
        if holder.family is Family.MODEL_ID and holder.end > end:
            return False  # a longer id is another model
        if holder.family is Family.NPM_PACKAGE and self._page.follows(start, "/") and holder.start < start:
            return False  # the same name in some scope is another package
        is_whole = (holder.start, holder.end) == (start, end)
        needs_family = search.is_ambiguous or (is_whole and kind in _NARROW and holder.family in _VERSIONED)
        if search.is_ambiguous and holder.family in _ADDRESSES and kind is not EventType.URL_CHANGE:
            return search.subject is not None or kind is EventType.API_MIGRATION
        return holder.family in COMPATIBLE[kind] or not needs_family

    def _is_meant(self, search: _Search, start: int) -> bool:
        """Whether a plain word or a short number that no family knows is the event's."""
        if not search.is_bare_version:
            return search.event.type not in _NARROW and self._page.is_code(start)
        is_release = "." in search.old and _BEFORE_VERSION.search(self._page.before(start, 40))
        return bool(search.subject or is_release)

    def _is_contrasted(self, search: _Search, start: int, end: int, new: tuple[int, int]) -> bool:
        """The line sets the old value against the new one, rather than offering both."""
        page = self._page
        if search.is_bare_version and page.block_at(start).kind is Kind.CODE:
            return False  # a test matrix still relies on each of its versions
        if search.new_is_word and new[0] not in page.inline_code:
            return False
        is_on_line = start - len(page.before(start)) <= new[0] < end + len(page.after(end))
        return is_on_line and not _BETWEEN_CHOICES.fullmatch(page.text, min(end, new[1]), max(start, new[0]))

    def _rule(self, search: _Search, start: int, end: int, holder: Mention | None) -> RoleRule:
        if holder is None:
            holder = Mention(start, end, Family.API_CALL)
        elif start <= holder.start or placeholder(search.old):
            # What an event names is real, however much it looks like a placeholder.
            aside = None if holder.aside is Reason.PLACEHOLDER else holder.aside
            span = min(start, holder.start), max(end, holder.end)
            holder = Mention(*span, holder.family, aside, holder.explicit)
        return self._judge.rule(holder)
