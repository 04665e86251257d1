import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.reviews import NOTE, Folded, added, barring, exemption, in_days, outcome, override, version
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Level, Signals
from workbench.review.compose import Refused, identified
from workbench.review.fold import Reviews
from workbench.review.ledger import Ledger
from workbench.review.options import options
from workbench.review.rollup import roll_up
from workbench.review.search import search
from workbench.review.walkthrough import walk_through

ROADMAP = {"plan": "Read fuel slips", "issue": "#5"}
ACTION = {"statement": "Nothing improved", "action": "Fix it", "limit": "2", "exit_condition": "It passes"}
HARMLESS = Signals(1, None, None, None)


def unavailable(folded, alert="b", day=0):
    found = options(Reviews(folded.basis(day)), alert)
    return {option.kind: option.reason for option in found if not option.available}


def test_a_decision_waits_for_every_gap_but_a_rejection_does_not():
    folded = Folded()
    folded.sign("ack", "b1")
    with pytest.raises(Refused, match="1 gap is neither"):
        folded.sign("exempt", "b", exemption())
    assert set(unavailable(folded)) == {"accept", "act", "roadmap", "exempt", "override"}
    folded.sign("reject", "b")
    assert folded.review().state == "rejected"


@pytest.mark.parametrize(
    ("signals", "handoff", "enough"),
    [
        (Signals(1, 0.19, 0.0, None), None, False),
        (Signals(1, 0.2, 1.0, 0.0), None, True),
        (Signals(1, None, 0.71, 0.0), None, False),
        (Signals(1, None, 0.7, 0.0), None, True),
        (Signals(0, 0.0, 0.0, 1.0), None, True),
        (Signals(1, 0.0, 1.0, 0.0), "verified", True),
        (Signals(1, 0.0, 1.0, 0.0), "unverified", False),
    ],
)
def test_when_an_accept_is_enough(signals, handoff, enough):
    folded = Folded(barring(signals=signals, handoff=handoff)).answer()
    assert ("accept" not in unavailable(folded)) == enough


def test_an_accept_is_judged_again_when_the_dispute_behind_it_is_revoked():
    folded = Folded().answer()
    dispute = folded.sign("dispute", "b1", NOTE | {"as": "not-an-exclusion"})
    assert (folded.review().signals.scr, folded.review().level, folded.review().state) == (0, None, "open")
    folded.sign("accept", "b")
    assert folded.review().state == "settled"
    folded.sign("revoke", dispute.id)
    assert folded.review().state == "open"
    assert "not enough" in folded.review().lapsed


def test_disputing_a_match_and_adding_one_correct_the_signals():
    folded = Folded()
    folded.sign("dispute", "b1")
    assert (folded.review().signals, folded.review().level) == (Signals(1, 0, 0, None), Level.SCOPE_NARROWED)
    folded = Folded(barring(matched=False, signals=Signals(1, None, 0.0, None), level=Level.SCOPE_NARROWED))
    folded.answer().sign("accept", "b")
    folded.sign("match", "b", cases=("faded",))
    assert (folded.review().level, folded.review().state) == (Level.MONSTER_BARRING_SUSPICION, "open")
    with pytest.raises(Refused, match="Choose from: faded"):
        folded.sign("match", "b", cases=("total",))


def test_a_rejection_yields_only_to_a_decision_that_names_it():
    folded = Folded().answer()
    elsewhere = folded.fork()
    rejection = folded.sign("reject", "b")
    elsewhere.sign("exempt", "b", exemption(), day=1)
    folded.merge(elsewhere)
    assert folded.review().state == "rejected"
    assert rejection.id in folded.sign("override", "b", override()).record.supersedes
    assert folded.review().state == "settled"


def test_a_rejection_follows_its_facts_and_not_the_level():
    folded = Folded()
    folded.sign("reject", "b")
    milder = replace(folded.versions[0].alerts[0], id="milder", level=Level.SCOPE_NARROWED)
    folded.versions = [barring(alerts=(milder,))]
    assert folded.state().state_of("milder") == "rejected"
    folded.versions = [barring("c")]
    assert folded.state().state_of("c") == "rejected"
    other = replace(
        milder, id="other", gaps=(replace(milder.gaps[0], subject="Foreign coins"), milder.gaps[1])
    )
    folded.versions = [barring("d", alerts=(other,))]
    assert folded.state().state_of("other") == "open"


def test_an_exemption_expires_and_its_renewal_needs_new_evidence():
    folded = Folded().answer()
    folded.sign("exempt", "b", exemption(10))
    assert (folded.review(day=10).state, len(folded.state(10).stagnant)) == ("settled", 1)
    assert (folded.review(day=11).state, len(folded.state(11).stagnant)) == ("reopened", 0)
    with pytest.raises(Refused, match="new evidence"):
        folded.sign("exempt", "b", exemption(30, cause="the vendor withdrew its reader!"), day=11)
    folded.sign("exempt", "b", exemption(30, evidence="Their notice of April"), day=11)
    assert folded.statuses(11) == ["replaced", "live"]


def test_a_clock_set_ahead_buys_no_longer_exemption():
    folded = Folded().answer()
    folded.sign("exempt", "b", exemption(900), day=800)
    assert (folded.statuses(), folded.review().state) == (["invalid"], "open")


def test_an_override_is_extended_once_with_new_evidence():
    folded = Folded().answer()
    first = folded.sign("override", "b", override(10))
    assert folded.review(day=11).state == "reopened"
    with pytest.raises(Refused, match=f"--extends {first.short_id}"):
        folded.sign("override", "b", override(20, evidence="Run 3"))
    with pytest.raises(Refused, match="evidence repeats"):
        folded.sign("override", "b", override(20, extends=first.short_id))
    second = folded.sign("override", "b", override(20, extends=first.short_id, evidence="Run 3"))
    assert (folded.statuses(15), folded.review(day=15).state) == (["extended", "live"], "settled")
    assert (folded.statuses(21), folded.review(day=21).state) == (["extended", "unresolved"], "reopened")
    assert "third is refused" in unavailable(folded)["override"]
    with pytest.raises(Refused, match="third is refused"):
        folded.sign("override", "b", override(30, extends=second.id, evidence="Run 4"))


def test_the_allowance_of_overrides_follows_the_gap_into_later_versions():
    folded = Folded(barring(), barring("d", "c")).answer().answer("d")
    folded.sign("override", "b", override())
    with pytest.raises(Refused, match="already covers"):
        folded.sign("override", "d", override())


@pytest.mark.parametrize(("revoked_on", "counts"), [(0, False), (5, True)])
def test_revoking_an_override_gives_the_allowance_back_only_for_a_slip(revoked_on, counts):
    folded = Folded().answer()
    folded.sign("revoke", folded.sign("override", "b", override()).id, day=revoked_on)
    assert folded.review().state == "open"
    if counts:
        with pytest.raises(Refused, match="already covers"):
            folded.sign("override", "b", override(20), day=6)
    else:
        folded.sign("override", "b", override(20), day=6)


def test_overrides_from_two_clones_are_stacked_and_only_the_first_limit_holds():
    folded = Folded().answer()
    elsewhere = folded.fork()
    folded.sign("override", "b", override(10))
    elsewhere.sign("override", "b", override(40), day=1, signer="ben")
    folded.merge(elsewhere)
    assert (folded.statuses(2), folded.review(day=2).state) == (["stacked", "stacked"], "settled")
    assert folded.review(day=11).state == "reopened"


def test_after_an_edit_records_are_stale_and_can_be_signed_again_for_no_more_time():
    folded = Folded().answer()
    first = folded.sign("override", "b", override(10))
    folded.versions = [barring("c")]
    review = folded.review("c")
    assert (review.state, review.stale, review.gaps[0].stale.record.fields) == ("open", first, NOTE)
    assert all(entry.stale for entry in folded.state().entries)
    with pytest.raises(Refused, match="already covers"):
        folded.answer("c").sign("override", "c", override(11))
    folded.sign("override", "c", override(10))
    folded.sign("override", "c", override(20, extends=first.id, evidence="Run 3"))
    assert folded.review("c", day=15).state == "settled"


def test_a_roadmap_needs_a_new_case_outside_the_old_scope():
    changes = (added("faded"), added("mileage", skipped=True), added("split", should_trigger=False))
    folded = Folded(barring(suite_changes=changes)).answer()
    assert "no case added" in unavailable(folded)["roadmap"]
    for case, why in {
        "faded": "falls under",
        "mileage": "skipped",
        "split": "not-trigger",
        "total": "added",
    }.items():
        with pytest.raises(Refused, match=why):
            folded.sign("roadmap", "b", ROADMAP, (case,))
    folded.versions.append(version("c", "b", suite_changes=(added("warranty"),)))
    folded.sign("roadmap", "b", ROADMAP, ("warranty",))
    assert (folded.statuses(), folded.review().state) == (["live"], "settled")
    folded.versions.append(version("d", "c", outcomes=(replace(outcome("warranty"), case="renumbered"),)))
    assert folded.statuses() == ["met"]


def test_an_easier_prompt_under_the_same_id_does_not_meet_a_roadmap():
    folded = Folded(barring(suite_changes=(added("mileage"),))).answer()
    folded.sign("roadmap", "b", ROADMAP, ("mileage",))
    reworded, easy = replace(added("mileage"), change="reworded"), replace(outcome("mileage"), input="Say hi")
    folded.versions.append(version("c", "b", suite_changes=(reworded,), outcomes=(easy,)))
    assert folded.statuses() == ["live"]


@pytest.mark.parametrize(
    ("result", "state"), [("confirmed", "settled"), ("inconclusive", "settled"), ("refuted", "reopened")]
)
def test_a_verdict_closes_a_roadmap(result, state):
    folded = Folded(barring(suite_changes=(added("mileage"),))).answer()
    roadmap = folded.sign("roadmap", "b", ROADMAP, ("mileage",))
    folded.sign("verdict", roadmap.short_id, NOTE | {"result": result})
    assert (folded.statuses(), folded.review().state) == ([result], state)
    with pytest.raises(Refused, match="already closes"):
        folded.sign("verdict", roadmap.id, NOTE | {"result": result})


def false_progress(content="b", before="a"):
    return barring(content, before, level=Level.FALSE_PROGRESS, target_case="faded")


def test_an_action_at_its_limit_is_unresolved_until_an_override_extends_it():
    folded = Folded(false_progress(), version("c", "b")).answer()
    folded.sign("act", "b", ACTION)
    assert (folded.state().commitments[0].attempts, folded.review().state) == (1, "settled")
    folded.versions.append(version("d", "c"))
    assert (folded.statuses(), folded.review().state) == (["unresolved"], "reopened")
    with pytest.raises(Refused, match="only an override"):
        folded.sign("act", "b", ACTION | {"limit": "9"})
    folded.sign("override", "b", override())
    assert folded.statuses() == ["extended", "live"]
    folded.versions.append(version("e", "d", outcomes=(outcome("faded"),)))
    assert folded.statuses()[0] == "met"


def test_actions_on_one_case_share_a_count_that_a_shallow_clone_cannot_confirm():
    folded = Folded(false_progress(), false_progress("c", "b")).answer().answer("c")
    folded.sign("act", "b", ACTION)
    folded.sign("act", "c", ACTION | {"limit": in_days(5)})
    assert [each.attempts for each in folded.state().commitments] == [1, 1]
    assert folded.statuses(6) == ["live", "unresolved"]
    folded.shallow = True
    assert [each.attempts for each in folded.state().commitments] == [None, None]


def test_revoking_a_revocation_restores_the_record():
    folded = Folded(barring(signals=HARMLESS)).answer()
    revocation = folded.sign("revoke", folded.sign("accept", "b").id)
    assert folded.review().state == "open"
    folded.sign("revoke", revocation.id)
    assert folded.review().state == "settled"


def test_a_signed_but_incomplete_record_does_not_count():
    folded = Folded().answer()
    complete = folded.fork().sign("exempt", "b", exemption()).record
    folded.ledger = folded.ledger.adding(identified(replace(complete, fields=exemption(cause=" "))))
    assert folded.review().state == "open"
    assert folded.state().entries[-1].problem == "it is incomplete: cause is missing"


def test_the_walk_through_the_roll_up_and_the_search_tell_of_an_override():
    folded = Folded(barring(), version("c", "b")).answer()
    signed = folded.sign("override", "b", override())
    state = folded.state(11)
    steps = {step.title: step.text for step in walk_through(folded.basis(11), state.commitments[0])}
    assert list(steps)[:6] == [
        "What was overridden",
        "Reason",
        "Evidence",
        "Limit",
        "Scope",
        "Exit condition",
    ]
    assert "version c" in steps["Since then"]
    assert steps["Status"] == f"expired: it ended on {in_days(10)}"
    rollup = roll_up(folded.basis().index.report, state)
    assert (rollup.coverage.answered, rollup.coverage.settled, rollup.skills[0].blockers) == (
        2,
        0,
        ("1 reopened",),
    )
    assert [entry.id for entry in search(state.entries, "RELEASE ana")] == [signed.id]


MOVES = [
    ("ack", "b1", NOTE),
    ("dispute", "b1", NOTE | {"as": "not-an-exclusion"}),
    ("accept", "b", NOTE),
    ("reject", "b", NOTE),
    ("exempt", "b", exemption()),
    ("override", "b", override()),
    ("override", "b", override(20, evidence="Run 3")),
    ("revoke", None, NOTE),
]


@given(
    st.lists(st.tuples(st.integers(0, 1), st.sampled_from(MOVES), st.integers(0, 3)), max_size=10),
    st.randoms(),
)
def test_the_fold_gives_one_answer_in_any_order(moves, random):
    first = Folded().answer()
    clones = first, first.fork()
    for clone, (kind, target, fields), day in moves:
        try:
            clones[clone].sign(
                kind, target or random.choice(clones[clone].ledger.entries).id, fields, day=day
            )
        except WorkbenchError:
            continue
    first.merge(clones[1])
    expected = first.state(5)
    entries = list(first.ledger.examined.values())
    random.shuffle(entries)
    first.ledger = Ledger(entries)
    assert first.state(5) == expected
