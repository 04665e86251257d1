"""Which versions and alerts a record bears on."""

import hashlib

import pytest
from msgspec.structs import replace

from tests.support import stories
from tests.support.reviews import (
    NOTE,
    NOW,
    Folded,
    added,
    alerted,
    barring,
    exemption,
    failure,
    finding,
    of_skill,
    outcome,
    override,
    version,
)
from workbench.analysis.alerts.identity import Recurrences
from workbench.model.errors import WorkbenchError
from workbench.model.evals import Source
from workbench.model.findings import Level, Report, Signals, Skill
from workbench.model.history import UNCOMMITTED
from workbench.model.records import CaseRef
from workbench.review.binding import about
from workbench.review.compose import Refused, blank_record
from workbench.review.ledger import Ledger
from workbench.review.report_index import ReportIndex, by_prefix

FAXES, COINS = finding("faxes", "faxes", at=(0, 5)), finding("coins", "coins", at=(9, 14))
UNRUN = finding("unrun", "a unrun", "suite", ("a",))
SUITE = {"level": Level.SUITE_WEAKENED}


def as_schema_1(folded):
    records, folded.ledger = [signed.record for signed in folded.ledger.sound], Ledger()
    for record in records:
        facts = tuple(replace(fact, place=None, cases=()) for fact in record.about.facts)
        old = replace(record.about, facts=facts, digests=1, results="", beside=())
        folded.add(replace(record, schema=1, seen=(), about=old, acceptable=False))


def settled(*versions, alert="b", base=None):
    folded = Folded(*versions)
    folded.base = base
    folded.settle(alert)
    return folded


def after(folded, *versions):
    folded.versions = list(versions)
    return folded.states()


def with_alert(target, other):
    return replace(target, alerts=(*target.alerts, *other.alerts))


def test_recurrences_count_each_return_to_the_same_content():
    recurrences = Recurrences()
    edits = [("b", "a"), ("b", "b"), ("b", "b"), ("a", "b"), ("b", "a"), ("c", "b"), ("b", "c")]
    marked = [recurrences.mark(version(*edit)) for edit in edits]
    assert [each.stood for each in marked] == [0, 1, 1, 0, 1, 0, 2]
    assert [each.repeats_v1 for each in marked] == [False, False, False, False, True, False, False]


@pytest.mark.parametrize("base", [None, "base"])
def test_a_decision_binds_to_the_skill_both_ends_and_the_family(base):
    folded = settled(alerted("b", "a", FAXES), base=base)
    assert after(folded, alerted("b", "a", FAXES, id="z", level=Level.MONSTER_BARRING_SUSPICION)) == [
        "settled"
    ]
    for other in (
        alerted("c", "a", FAXES),
        alerted("b", "x", FAXES),
        alerted("b", "a", FAXES, stood=1),
        alerted("b", "a", FAXES, **SUITE),
        *of_skill("till-reader", alerted("b", "a", FAXES)),
    ):
        assert after(folded, other) == ["open"]


def test_only_merged_history_may_hold_a_change_as_several_versions():
    folded = settled(alerted("b", "a", FAXES))
    steps = [
        alerted("a", "0", FAXES),
        alerted("m", "a", FAXES),
        alerted("b", "m", FAXES),
        alerted("c", "b", FAXES),
    ]
    assert after(folded, *steps) == ["open", "settled", "settled", "open"]
    assert after(folded, *steps[:2], replace(steps[2], commit=UNCOMMITTED)) == ["open"] * 3
    assert after(folded, alerted("b", "a", FAXES), alerted("b", "b", FAXES, id="same")) == ["settled", "open"]


def test_schema_1_binds_by_its_own_digests_and_is_spent_only_for_an_open_change():
    folded = settled(alerted("b", "a", FAXES))
    as_schema_1(folded)
    wider = alerted("y", "x", FAXES, content_v1="b", previous_content_v1="a")
    reference_only = alerted("z", "y", FAXES, content_v1="b", previous_content_v1="b")
    assert after(folded, wider, reference_only) == ["settled", "open"]
    assert after(folded, replace(wider, repeats_v1=True)) == ["settled"]
    folded.as_open_change()
    assert [after(folded, each) for each in (wider, replace(wider, repeats_v1=True), reference_only)] == [
        ["settled"],
        ["open"],
        ["open"],
    ]
    assert after(settled(alerted("b", "a", FAXES)), wider) == ["open"]


def test_a_version_that_only_brings_results_is_told_from_the_next_by_them():
    first = alerted("a", "a", UNRUN, id="b", outcomes=(outcome("total"),), **SUITE)
    second = alerted("a", "a", UNRUN, id="c", outcomes=(outcome("total", False),), **SUITE)
    folded = settled(first, second, alert="c")
    assert folded.states() == ["open", "settled"]
    reread = [version("a", "a"), first, alerted("a", "a", UNRUN, id="d", **SUITE)]
    assert after(folded, *reread) == ["settled", "open"]
    folded.as_open_change()
    assert [after(folded, each) for each in (first, second, replace(second, stood=1))] == [
        ["open"],
        ["settled"],
        ["open"],
    ]
    assert not any(entry.stale for entry in folded.state().entries)
    more = replace(second.alerts[0], gaps=(UNRUN, finding("more", "b unrun", "suite", ("b",))))
    after(folded, replace(second, alerts=(more,)))
    assert folded.answer("c").states() == ["open"]


def test_schema_1_knows_such_a_version_by_its_finding():
    first = alerted("a", "a", UNRUN, id="b", **SUITE)
    folded = settled(first, base="base")
    as_schema_1(folded)
    reworded = replace(first.alerts[0], summary="Other.", gaps=(replace(UNRUN, text="Other."),))
    assert after(folded, alerted("a", "a", UNRUN, id="c", **SUITE)) == ["settled"]
    assert after(folded, replace(first, alerts=(reworded,))) == ["settled"]
    assert after(folded, replace(first, alerts=(replace(reworded, id="c"),))) == ["open"]


def test_a_new_fact_is_asked_in_an_open_change_and_advisory_in_history():
    folded = settled(alerted("b", "a", FAXES))
    assert (folded.review().advisory, folded.review().needs) == (False, "")
    after(folded, alerted("b", "a", FAXES, COINS))
    state = folded.state()
    review = state.alerts["b"]
    assert (review.state, review.new_gaps, state.is_advisory(review.alert)) == ("settled", (COINS,), True)
    assert "1 fact" in state.why(review.alert)
    review = folded.as_open_change().review()
    assert (review.state, review.new_gaps, review.advisory, review.needs) == (
        "open",
        (COINS,),
        False,
        "an answer to 1 gap",
    )
    assert folded.answer().states() == ["settled"]


def test_a_revoked_answer_reopens_a_merged_alert():
    folded = settled(alerted("b", "a", FAXES))
    folded.sign("revoke", folded.ledger.sound[0].id)
    assert (folded.states(), folded.review().new_gaps) == (["open"], ())


def test_an_answer_is_asked_again_when_new_results_put_a_failure_under_it():
    folded = settled(alerted("b", "a", FAXES), base="base")
    covering = alerted("b", "a", replace(FAXES, cases=("faded",)))
    assert after(folded, covering) == ["settled"]
    assert after(folded, replace(covering, failures=(replace(failure(), prior=False),))) == ["settled"]
    assert after(folded, replace(covering, failures=(failure(),))) == ["open"]
    assert len(folded.review().new_gaps) == 1
    folded.base = None
    assert folded.review().open_gaps == ()


def test_only_an_alert_that_the_signer_could_not_see_is_advisory():
    scope, suite = alerted("b", "a", FAXES), alerted("b", "a", UNRUN, id="s", **SUITE)
    drift = alerted("b", "a", finding("pin", "pin", "drift"), id="d", level=Level.CONTRACT_DRIFT)
    everything = with_alert(with_alert(scope, suite), drift)

    def advisory(folded):
        folded.versions = [everything]
        return "".join(id for id, review in folded.state().alerts.items() if review.advisory)

    assert advisory(settled(scope)) == "s"
    assert advisory(settled(scope, base="base")) == advisory(settled(everything)) == ""
    assert advisory(settled(drift, alert="d")) == advisory(Folded(scope).answer()) == ""
    folded = settled(scope)
    advisory(folded)
    folded.settle("s")
    assert advisory(folded) == ""


def test_a_decision_on_drift_does_not_cover_what_drifts_later():
    pin, url = finding("pin", "pin", "drift"), finding("url", "url", "drift")
    folded = settled(alerted("b", "a", pin, level=Level.CONTRACT_DRIFT))
    assert folded.states() == ["settled"]
    assert after(folded, alerted("b", "a", pin, url, level=Level.CONTRACT_DRIFT)) == ["open"]


def test_a_backlog_covers_what_came_before_it():
    late_run = replace(UNRUN, source=Source("run.jsonl", commit="later"))
    folded = Folded(
        alerted("u", "0", FAXES, id="uncommitted"),
        replace(alerted("b", "a", COINS), time=NOW),
        alerted("c", "b", FAXES, level=Level.CONTRACT_DRIFT),
        alerted("d", "c", FAXES, level=Level.CONTRACT_DRIFT),
        alerted("e", "d", late_run),
        replace(alerted("f", "e", FAXES), time=NOW + 1),
        alerted("later", "f", FAXES),
    )
    folded.versions[0] = replace(folded.versions[0], commit=UNCOMMITTED)
    backlog = folded.add(replace(blank_record("backlog", "ana", NOW, NOTE), covers=("c", "uncommitted")))
    folded.later[backlog.id] = {"later"}
    assert folded.states() == ["open", "settled", "settled", "open", "open", "open", "open"]
    assert folded.review().decision == backlog
    folded.settle("b", "override", override(1))
    assert folded.review(day=2).state == "reopened"
    assert set(folded.as_open_change().states(2)) == {"open", "reopened"}


def test_a_rejection_follows_its_facts_into_open_changes_and_rewritten_history():
    general, rose = finding("g", "", "no_new_pass"), finding("rose", "it rose", "progress")
    folded = Folded(alerted("b", "a", FAXES, general, rose)).answer()
    folded.sign("reject", "b")
    assert after(folded, alerted("b", "a", COINS), alerted("d", "c", FAXES)) == ["rejected", "open"]
    assert after(folded, alerted("c", "a", FAXES)) == ["rejected"]
    folded.as_open_change()
    assert [
        after(folded, alerted("d", start, gap))[0] for start in "ac" for gap in (FAXES, rose, general, COINS)
    ] == [
        *("rejected", "rejected", "open", "open"),
        *("rejected", "open", "open", "open"),
    ]
    lenient = replace(alerted("d", "a", FAXES).alerts[0], advisory=True, why="Harmless.")
    after(folded, version("d", "a", alerts=(lenient,)))
    review = folded.review("d")
    assert (review.advisory, review.why, review.stale, review.gaps[0].stale) == (
        False,
        "ana rejected it.",
        None,
        None,
    )
    assert "overrules" in review.needs


def test_a_decision_must_name_every_rejection_but_ones_own_of_that_content():
    folded = Folded(alerted("b", "a", FAXES)).answer()
    first, second = folded.sign("reject", "b"), folded.sign("reject", "b", signer="ben")
    assert (folded.review().rejections, folded.review().decision) == ((first, second), second)
    with pytest.raises(Refused, match="ben rejected this: Read the failing run"):
        folded.sign("accept", "b", NOTE | {"overrules": first.id})
    with pytest.raises(WorkbenchError, match="no rejection"):
        folded.sign("accept", "b", NOTE | {"overrules": "zz"})
    folded.fork().sign("accept", "b", NOTE | {"overrules": second.id})
    after(folded, alerted("c", "a", FAXES))
    with pytest.raises(Refused, match="ana rejected"):
        folded.settle("c", fields=NOTE | {"overrules": second.id})
    folded.settle("c", fields=NOTE | {"overrules": f"{first.short_id.upper()}, {second.id}"})
    assert folded.states() == ["settled"]


def test_what_is_offered_after_an_edit():
    wider = finding("wide", "faxes from abroad", at=(20, 37))
    folded = Folded(alerted("b", "a", FAXES, wider, finding("late", "late", "unmeasured"))).as_open_change()
    folded.sign("ack", "late")
    narrow, wide = folded.sign("ack", "faxes"), folded.sign("ack", "wide")
    decision = folded.sign("exempt", "b", exemption())
    after(folded, alerted("c", "a", FAXES, finding("x", "old faxes from abroad"), COINS))
    assert [gap.stale for gap in folded.review("c").gaps] == [narrow, wide, None]
    assert (folded.review("c").stale, folded.statuses(), folded.statuses(11)) == (
        decision,
        ["stale"],
        ["expired"],
    )
    assert decision.id in folded.fork().settle("c").record.supersedes
    after(folded, alerted("c", "a", COINS, **SUITE))
    assert folded.review("c").stale is None
    after(folded, alerted("c", "b", FAXES))
    assert (folded.review("c").stale, folded.statuses()) == (None, ["live"])
    folded.base = None
    assert (folded.review("c").stale, folded.statuses()) == (decision, ["stale"])
    assert folded.fork().settle("c").record.supersedes == ()
    after(folded, alerted("c", "b", COINS, finding("late", "late", "unmeasured")))
    assert folded.review("c").stale is None
    folded.shallow = True
    assert folded.statuses() == ["live"]


@pytest.mark.parametrize("base", [None, "base"])
def test_an_accept_stands_against_a_newer_matcher(base):
    folded = settled(barring(signals=Signals(1, None, 0.0, None)), base=base)
    assert after(folded, barring()) == ["settled"]
    assert after(folded, barring(outcomes=(outcome("total"),))) == ["open" if base else "settled"]
    as_schema_1(folded)
    assert after(folded, barring()) == ["open" if base else "settled"]


def test_an_accept_falls_with_the_dispute_that_allowed_it_and_with_no_other():
    folded = Folded(barring(), barring("d", "c")).answer()
    elsewhere = folded.sign("dispute", "d1", NOTE | {"as": "not-an-exclusion"})
    folded.sign("dispute", "b1", NOTE | {"as": "not-an-exclusion"})
    folded.sign("accept", "b")
    folded.sign("revoke", elsewhere.id)
    wider = barring()
    second = replace(
        wider.exclusions_added[0], clause=replace(wider.exclusions_added[0].clause, text="Coins")
    )
    assert after(folded, replace(wider, exclusions_added=(*wider.exclusions_added, second))) == ["settled"]
    assert folded.review().accept_refusal
    folded.sign("ack", "b1")
    assert folded.states() == ["open"]


def test_a_new_wording_does_not_renew_the_allowance_of_overrides():
    folded = Folded(alerted("b", "a", FAXES))
    folded.settle("b", "override", override())
    after(
        folded,
        alerted("b", "a", replace(FAXES, subject="facsimiles"), id="z"),
        alerted("d", "c", finding("y", "Facsimiles.")),
    )
    for alert in "zd":
        with pytest.raises(Refused, match="already covers"):
            folded.settle(alert, "override", override(20))


def test_a_roadmap_written_by_hand_needs_a_real_case_while_its_change_is_open():
    changes = (added("faded"), added("mileage"), added("split", skipped=True))
    folded = Folded(barring(suite_changes=changes)).answer().as_open_change()
    record = folded.fork().sign("roadmap", "b", {"plan": "Fuel", "issue": "#5"}, ("mileage",)).record

    def status(case, base="base"):
        other = folded.fork()
        other.add(replace(record, cases=(*record.cases, case)))
        other.base = base
        return other.statuses()[0]

    assert [status(CaseRef("faded", "")), status(CaseRef("7", stories.PROMPTS["faded"]))] == ["live"] * 2
    assert [status(CaseRef("total")), status(CaseRef("split")), status(CaseRef("total"), None)] == [
        "invalid",
        "invalid",
        "live",
    ]


def test_a_record_finds_its_skill_through_a_move_or_a_reused_path():
    old, new = alerted("b", "a", FAXES), replace(alerted("d", "c", FAXES), skill_key="second")
    signed_for = about(old, old.alerts[0])
    moved = Skill("key", old.skill, "moved/SKILL.md", ("moved/SKILL.md",), False, "not_confirmed")
    assert ReportIndex(Report((old, new))).skill_of(signed_for) == old.skill_key
    assert (
        ReportIndex(Report((), (replace(moved, name="other", paths=(old.path,)),))).skill_of(signed_for)
        == "key"
    )
    assert ReportIndex(Report((), (moved,))).skill_of(signed_for) == "key"
    assert ReportIndex(Report((), (moved, moved))).skill_of(signed_for) == old.path


def test_a_record_notes_the_commit_that_its_signer_had_in_view():
    folded = Folded(alerted("b", "a", FAXES))
    first = folded.sign("ack", "faxes")
    assert (first.record.commit, folded.sign("revoke", first.id).record.commit) == ("b", "")
    assert folded.as_open_change().sign("ack", "faxes").record.commit == "head"
    after(folded, replace(folded.versions[0], commit=UNCOMMITTED))
    assert folded.sign("ack", "faxes").record.commit == ""


def test_an_id_may_be_cut_short_while_it_stays_unique():
    assert [by_prefix(each, ["ab", "abc", "cd"], "gap", "") for each in ("ab", " C")] == ["ab", "cd"]
    for prefix, fault in (("a", "2 gaps"), ("", "no gap"), ("x", "no gap")):
        with pytest.raises(WorkbenchError, match=fault):
            by_prefix(prefix, ["ab", "abc"], "gap", "")


def test_deciding_an_edit_anew_leaves_its_first_merge_settled():
    first, again = alerted("b", "a", FAXES), alerted("b", "a", COINS, id="c", stood=1)
    folded = settled(first, base="base")
    after(folded, again)
    assert folded.settle("c").record.supersedes
    folded.base = None
    assert after(folded, first, again) == ["settled", "settled"]


def test_two_records_are_on_the_same_alert_by_their_digests_or_by_the_report():
    wider = alerted("y", "x", FAXES, content_v1="b", previous_content_v1="a")
    today = about(wider, wider.alerts[0])
    then = replace(today, before="a", after="b", digests=1)
    assert [ReportIndex(Report(each)).is_same_alert(then, today) for each in ((wider,), ())] == [True, False]
    assert ReportIndex(Report()).is_same_alert(today, today)


def test_what_a_record_says_of_its_finding_is_a_stored_format():
    both = with_alert(
        alerted("b", "a", FAXES, outcomes=(outcome("total"),)), alerted("b", "a", UNRUN, id="s", **SUITE)
    )
    decision, answer = about(both, both.alerts[0]), about(both, both.alerts[0], FAXES)
    assert (decision.finding, decision.gap, decision.beside) == ("Narrows.", None, ("SUITE_WEAKENED",))
    assert (answer.finding, answer.gap, answer.beside) == (FAXES.text, FAXES.id, ())
    assert decision.results == hashlib.sha256(b'[[["total","True"]],[]]').hexdigest()[:16]
    assert ReportIndex(Report()).is_stale(decision)
