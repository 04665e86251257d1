"""Sign, swap in readers that see the same content differently, and look at what was signed."""

import pytest
from msgspec.structs import replace

from tests.support import stories
from tests.support.reviews import NOTE, NOW, Reviewed, exemption, failure
from workbench.analysis.alerts.identity import alert, gap
from workbench.model.findings import Level, Place, Signals
from workbench.model.records import Draft
from workbench.review.binding import family
from workbench.review.compose import identified
from workbench.service.library import Library
from workbench.service.review import folding, signers
from workbench.service.review.reviewers import initialise

SCANS = {"scan": Library.scan, "scan_change": Library.scan_change}


@pytest.fixture
def swap(monkeypatch):
    """Pass every version that narrows scope through these functions, as a later release's readers might."""

    def swap(*readers):
        def read_anew(scan, *arguments, **options):
            report = scan(*arguments, **options)
            versions = list(report.versions)
            for reader in readers:
                versions = [reader(each) if each.exclusions_added else each for each in versions]
            return replace(report, versions=tuple(versions))

        for name, scan in SCANS.items():
            monkeypatch.setattr(Library, name, lambda *a, scan=scan, **k: read_anew(scan, *a, **k))

    return swap


def with_exclusions(version, spans, level=None, cases=()):
    """The version, with one exclusion gap for each (wording, start, end, file)."""
    (old,) = (each for each in version.alerts if family(each.level) == "scope")
    gaps = [
        gap(version, "exclusion", text, text, cases=cases, place=Place(path, blob, start, end))
        for text, start, end, (path, blob) in spans
    ]
    gaps += [each for each in old.gaps if each.kind != "exclusion"]
    new = alert(version, level or old.level, "Said in other words.", gaps)
    return replace(version, alerts=tuple(new if each is old else each for each in version.alerts))


def span(version, text=None):
    clause = version.exclusions_added[0].clause
    return text or clause.text, clause.start, clause.end, (version.path, version.blob)


def as_signed(version):
    return with_exclusions(version, [span(version)])


def lower_cased(version):
    return with_exclusions(version, [span(version, span(version)[0].lower())])


def paraphrased(version):
    return with_exclusions(version, [span(version, "illegible slips")])


def split(version):
    text, start, end, file = span(version)
    cut = text.index(" ")
    return with_exclusions(
        version, [(text[:cut], start, start + cut, file), (text[cut:], start + cut, end, file)]
    )


def matched(version):
    (new,) = version.exclusions_added
    version = replace(
        version, signals=Signals(1, None, 1.0, 0.0), exclusions_added=(replace(new, failures=(failure(),)),)
    )
    return with_exclusions(version, [span(version)], Level.MONSTER_BARRING_SUSPICION, ("faded",))


def sees_a_reference(version):
    """The same words, but in another file: that is another fact."""
    text = span(version)[0]
    return with_exclusions(version, [span(version), (text + " ", 0, 9, ("references/limits.md", "f" * 40))])


def sees_a_coded_test(version):
    found = gap(version, "suite", "adds deleted", "Case adds was deleted.", cases=["adds"])
    return replace(
        version, alerts=(*version.alerts, alert(version, Level.SUITE_WEAKENED, "Deleted.", [found]))
    )


def digests_more(version):
    return replace(
        version,
        content_v1=version.content_v1 or version.content,
        previous_content_v1=version.previous_content_v1 or version.previous_content,
        content=version.content[::-1],
        previous_content=version.previous_content[::-1],
    )


def settle_as_schema_1(change):
    """Sign what the first release would have written."""
    review = change.gate().reviews[0]
    drafts = [Draft("ack", each.id, NOTE) for each in review.alert.gaps]
    batch = change.prepare(*drafts, Draft("exempt", review.alert.id, exemption()))
    version, records = digests_more(review.version), []
    for signed in batch.records:
        facts = tuple(replace(fact, place=None, cases=()) for fact in signed.about.facts)
        old = {"digests": 1, "results": "", "beside": (), "alert": "0" * 16}
        about = replace(signed.about, before=version.previous_content_v1, after=version.content_v1, **old)
        records.append(
            identified(replace(signed.record, schema=1, seen=(), about=replace(about, facts=facts)))
        )
    signers.sign(change.library, replace(batch, records=tuple(records)))
    change.repo.commit(message="Review")


def in_history(change):
    state = change.desk(base=None).state
    return state, sorted(state.alerts.values(), key=lambda review: family(review.alert.level) != "scope")


@pytest.mark.parametrize("reader", [lower_cased, paraphrased, split, matched])
def test_a_decision_and_its_answers_outlive_the_reader(change, swap, reader):
    swap(as_signed)
    signed_id = change.alert().id
    change.settle()
    swap(reader)
    (review,) = change.gate().reviews
    assert review.alert.id != signed_id
    assert (review.state, review.open_gaps, change.blockers()) == ("settled", (), [])
    state, (merged,) = in_history(change)
    assert (merged.state, merged.open_gaps, merged.advisory) == ("settled", (), False)
    assert not any(entry.stale for entry in state.entries)


def test_answers_to_the_parts_cover_the_whole(change, swap):
    swap(split)
    change.settle()
    swap(paraphrased)
    assert change.blockers() == []


@pytest.mark.parametrize("reader", [lower_cased, split, matched])
def test_records_of_schema_1_keep_binding(change, swap, reader):
    settle_as_schema_1(change)
    swap(digests_more, reader)
    assert change.blockers() == []
    assert [(review.state, review.open_gaps) for review in in_history(change)[1]] == [("settled", ())]


@pytest.mark.parametrize("schema", [1, 2])
def test_an_open_change_asks_only_about_new_facts(change, swap, schema):
    swap(as_signed)
    settle_as_schema_1(change) if schema == 1 else change.settle()
    swap(*[digests_more] * (schema == 1), sees_a_reference)
    result = change.gate()
    (new,) = result.reviews[0].open_gaps
    assert (new.place.path, result.exit_status) == ("references/limits.md", 1)
    assert "now sees more" in result.blockers[0].message
    assert "stale" not in result.blockers[0].message
    change.sign(Draft("ack", new.id, NOTE))
    assert change.blockers(worktree=True) == []


def test_in_merged_history_what_is_new_is_advisory(change, swap):
    swap(as_signed)
    change.settle()
    swap(sees_a_reference, sees_a_coded_test)
    state, (scope, suite) = in_history(change)
    assert (scope.state, len(scope.new_gaps), scope.advisory) == ("settled", 1, True)
    assert (suite.state, state.is_advisory(suite.alert)) == ("open", True)
    assert "before the workbench" in state.why(suite.alert)
    assert [review.advisory for review in change.gate().reviews] == [False, False]


def test_an_alert_that_the_signer_saw_and_left_stays_blocking(change, swap):
    swap(sees_a_coded_test)
    scope = change.alert()
    change.sign(*(Draft("ack", each.id, NOTE) for each in scope.gaps), Draft("exempt", scope.id, exemption()))
    assert [(each.state, each.advisory) for each in in_history(change)[1]][1] == ("open", False)


def test_an_accept_outlives_a_newer_matcher_but_not_new_results(change, swap):
    change.repo.git("reset", "-q", "--hard", "main")
    change.repo.commit({stories.SKILL: stories.skill(stories.FOREIGN)})
    change.settle("accept", NOTE)
    swap(matched)
    assert change.gate().reviews[0].accept_refusal
    assert change.blockers() == []
    swap()
    change.repo.commit(stories.results("second", total="pass", split="pass", faded="fail"))
    review = change.gate().reviews[0]
    change.sign(*(Draft("ack", each.id, NOTE) for each in review.open_gaps))
    assert "is not enough" in review.lapsed
    assert change.blockers(worktree=True) == ["alert"]


def test_a_roadmap_is_not_judged_again_by_a_newer_matcher(change, monkeypatch):
    change.repo.commit({stories.CASES: stories.cases("total", "split", "faded", "warranty")})
    change.settle("roadmap", {"plan": "Read warranties", "issue": "#5"}, ("warranty",))
    monkeypatch.setattr(folding, "_overlap", lambda _: lambda *_: "falls under an exclusion")
    assert change.blockers() == []


def test_a_backlog_covers_all_history_before_it_and_nothing_after(repo, tmp_path, swap):
    change = Reviewed(repo, tmp_path)
    stories.start_failing(repo)
    stories.bar_the_failure(repo)
    signers.sign(change.library, initialise(change.library, "ana", change.key(), change.library.scan(), NOW))
    repo.commit(message="Set up review")
    repo.commit({stories.SKILL: stories.skill(stories.FADED, stories.FOREIGN)})
    swap(paraphrased, sees_a_coded_test)
    states = [review.state for review in change.desk(base=None).state.alerts.values()]
    assert states == ["settled", "settled", "open", "open"]
