"""What the gate tells an author."""

import pytest
from msgspec.structs import replace

from tests.support import stories
from tests.support.reviews import NOTE, NOW, Folded, alerted, finding, with_settings
from workbench.model.evals import Source
from workbench.model.oversight import Blocker, GateResult
from workbench.model.records import Draft
from workbench.service.exports.annotations import gate_annotations
from workbench.service.exports.gate_text import gate_text
from workbench.service.review.gate import gate_verdict


def test_the_author_learns_the_line_the_way_out_and_who_can_sign(change):
    result = change.gate()
    (blocker,) = result.blockers
    place = f"{stories.SKILL}:{stories.skill(stories.FADED).splitlines().index(f'- {stories.FADED}') + 1}"
    assert (blocker.place, blocker.signers, result.notes) == (place, ("ana",), ())
    assert result.reviews[0].why.rstrip(".") in blocker.message
    assert "stale" not in blocker.message
    told = gate_text(result)
    for words in (
        f"Take back the exclusion at {place}",
        "Make faded pass",
        "workbench run receipt-reader --base main",
        "Who can sign: ana",
    ):
        assert words in told
    verdict = gate_verdict(change.library, "main", now=NOW)
    assert (verdict.headline, verdict.only_uncommitted, len(verdict.reasons)) == (
        "1 needs a person",
        False,
        1,
    )
    change.sign(Draft("ack", change.alert().gaps[0].id, NOTE))
    assert not gate_verdict(change.library, "main", now=NOW).only_uncommitted


@pytest.mark.parametrize("strict", [False, True])
def test_an_advisory_alert_is_listed_apart_and_blocks_only_if_asked_to_or_rejected(change, strict):
    change.repo.git("reset", "-q", "--hard", "main")
    change.repo.commit({"skills/till/SKILL.md": stories.skill(name="till")})
    change.merge()
    change.repo.commit({"skills/till/SKILL.md": stories.skill(stories.FOREIGN, name="till")})
    with_settings(change, f"gate:\n  block_on_advisory: {strict}\n")
    result = change.gate()
    assert (result.exit_status, len(result.advisory)) == ((1, 0) if strict else (0, 1))
    assert result.reviews[0].why.rstrip(".") in gate_text(result)
    assert ("Advisory, which" in gate_text(result), "::notice" in gate_annotations(result)) == (
        not strict,
    ) * 2
    change.sign(Draft("reject", change.alert().id, NOTE))
    assert change.blockers(worktree=True) == ["alert"]


def test_repository_text_cannot_become_a_workflow_command():
    path = "::warning::a,b\n%0A/SKILL.md"
    gap = replace(finding("g", "x"), text="100%\r\n::error::mine ##[error]", source=Source(path, 3))
    review = Folded(alerted("b", "a", gap)).review()
    result = GateResult(
        "main",
        (review,),
        (Blocker("alert", path, "Open", alert="b"), Blocker("ledger", path, "Edited", ("git x",))),
    )
    first, second, stop, *report, resume = gate_annotations(result).split("\n")
    file = "file=%3A%3Awarning%3A%3Aa%2Cb%0A%250A/SKILL.md"
    assert (
        first == f"::error {file},line=3,title=SCOPE_NARROWED::100%25\\x0d%0A::error::mine ##[error]%0AOpen."
    )
    assert second == f"::error {file},title=Skill review::Edited.%0Agit x"
    token = stop.removeprefix("::stop-commands::")
    assert (resume, "\n".join(report)) == (f"::{token}::", gate_text(result))
    assert token not in gate_text(result)
