"""Live drift: asks about each distinct operational package and URL once, several at a time."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cached_property, partial

from msgspec import Struct

from workbench.drift.context.judge import RoleJudge
from workbench.drift.context.page import FileText
from workbench.drift.extract import find_mentions
from workbench.drift.known import Use
from workbench.drift.live.answers import Answer, AnswerCache
from workbench.drift.live.client import Client
from workbench.drift.live.connection import Unreachable
from workbench.drift.live.indexes import NpmRegistries, PackageIndex, pip_indexes
from workbench.drift.live.npm import check_npm
from workbench.drift.live.packages import check_pip
from workbench.drift.live.urls import check_url, is_checkable
from workbench.drift.mention import OPERATIONAL, Mention
from workbench.drift.sources import SkillFile
from workbench.drift.violations import Violations
from workbench.model.drift import DriftReport, Event, EventType, Family, LiveOptions, Unconfirmed

_WORKERS = 16


class _Question(Struct, frozen=True):
    key: str  # the same for questions that have the same answer
    type: EventType
    ask: Callable[[], Answer]


def check_live(
    files: Iterable[SkillFile], options: LiveOptions, progress: Callable[[int, int], None]
) -> DriftReport:
    questions = _Questions(Client(options))
    places: list[tuple[SkillFile, FileText, Violations, Mention, str, _Question]] = []
    for file in files:
        page = FileText(file.text, file.language)
        judge, builder = RoleJudge(page), Violations(file, page)
        for mention in find_mentions(page):
            question = questions.about(mention, page.text[mention.start : mention.end])
            if question and (rule := judge.rule(mention)).reason in OPERATIONAL:
                places.append((file, page, builder, mention, rule.label, question))
    answers = _answer({place[-1].key: place[-1] for place in places}, options, progress)
    violations, unconfirmed = [], []
    for file, page, builder, mention, rule_name, question in places:
        answer, value = answers[question.key], page.text[mention.start : mention.end]
        if isinstance(answer, Unreachable):
            unconfirmed.append(Unconfirmed(file.path, page.position(mention.start)[0], value, str(answer)))
        elif answer.fate:
            use = Use(
                Event(question.type, value, answer.moved_to),
                mention.start,
                mention.end,
                answer.moved_to,
                rule_name,
            )
            violations.append(builder.build(use, "live", answer.fate, answer.evidence))
    return DriftReport(tuple(violations), tuple(unconfirmed), checked_live=len(answers))


class _Questions:
    """The user's pip and npm settings are read only once a package needs them."""

    def __init__(self, client: Client) -> None:
        self._client = client

    def about(self, mention: Mention, value: str) -> _Question | None:
        name, version = mention.name, mention.version
        if mention.family in (Family.URL, Family.ENDPOINT) and is_checkable(value):
            is_endpoint = mention.family is Family.ENDPOINT
            return _Question(
                value, EventType.URL_CHANGE, partial(check_url, self._client, value, is_endpoint=is_endpoint)
            )
        if mention.family is Family.PIP_PACKAGE and name:
            key = f"pip {[index.url for index in self._pip]} {name} {version}"
            return _Question(
                key, EventType.DEPENDENCY_UPDATE, partial(check_pip, self._client, self._pip, name, version)
            )
        if mention.family is Family.NPM_PACKAGE and name:
            index = self._npm.of(name)
            ask = partial(check_npm, self._client, index, name, version) if index else _no_registry
            return _Question(f"npm {index and index.url} {name} {version}", EventType.DEPENDENCY_UPDATE, ask)
        return None

    @cached_property
    def _pip(self) -> list[PackageIndex]:
        return pip_indexes()

    @cached_property
    def _npm(self) -> NpmRegistries:
        return NpmRegistries()


def _no_registry() -> Answer:
    raise Unreachable("no npm registry is set; install npm or set NPM_CONFIG_REGISTRY")


def _answer(
    questions: dict[str, _Question], options: LiveOptions, progress: Callable[[int, int], None]
) -> dict[str, Answer | Unreachable]:
    """Only definite answers are cached, so whatever failed is tried again next time."""
    cache = AnswerCache()
    answers: dict[str, Answer | Unreachable] = {}
    if not options.refresh:
        answers = {key: answer for key in questions if (answer := cache.get(key))}
    pool = ThreadPoolExecutor(_WORKERS)
    try:
        pending = {
            pool.submit(question.ask): key for key, question in questions.items() if key not in answers
        }
        for future in as_completed(pending):
            key = pending[future]
            try:
                answers[key] = answer = future.result()
                cache.put(key, answer)
            except Unreachable as error:
                answers[key] = error
            progress(len(answers), len(questions))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        cache.save()
    return answers
