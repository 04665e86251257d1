import csv
import io

import pyromark
from msgspec.structs import replace

from tests.support.reviews import Folded, barring, exemption
from workbench.model.oversight import Blocker, GateResult
from workbench.service.exports.log import log_csv
from workbench.service.exports.markdown import COMMENT_CHARACTERS, alerts_markdown, gate_markdown
from workbench.service.exports.sarif import alerts_sarif, gate_sarif

HOSTILE = "=cmd|<img src=x> [a](b)\n# \x1b[2J\u202e"


def hostile_review():
    return Folded(replace(barring(), skill=HOSTILE, path="a b/#1/SKILL.md")).review()


def test_repository_text_stays_text_in_markdown():
    result = GateResult("main", (hostile_review(),), (Blocker("ledger", HOSTILE, HOSTILE, ("```",)),))
    for page in (alerts_markdown([hostile_review()]), gate_markdown(result)):
        html = pyromark.html(page)
        assert not any(mark in html for mark in ("<img", "<a ", "<h1", "\x1b", "\u202e"))
        assert "&lt;img src=x&gt; [a](b)" in html


def test_a_long_comment_is_cut_after_what_is_missing():
    page = gate_markdown(GateResult("main", (hostile_review(),) * 900, (Blocker("trust", "x", "Sign it"),)))
    assert len(page) < COMMENT_CHARACTERS + 100
    assert "Sign it" in page


def test_sarif_marks_what_blocks_and_leaves_out_what_is_settled():
    blockers = (Blocker("alert", "x", "Open", alert="b"), Blocker("ledger", "y", "Edited"))
    (run,) = gate_sarif(GateResult("main", (hostile_review(),), blockers))["runs"]
    alert, fault = run["results"]
    assert (alert["level"], fault["ruleId"]) == ("error", "GATE_LEDGER")
    assert alert["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%20b/%231/SKILL.md"
    assert r"\[a\](b)" in alert["message"]["text"]
    folded = Folded().answer()
    folded.sign("exempt", "b", exemption())
    assert alerts_sarif([folded.review()])["runs"][0]["results"] == []


def test_sarif_has_what_github_requires():
    (run,) = gate_sarif(GateResult("main", (hostile_review(),), (Blocker("ledger", "y", "{0} [a](1)"),)))[
        "runs"
    ]
    assert all(
        rule["fullDescription"]["text"] and rule["help"]["text"] for rule in run["tool"]["driver"]["rules"]
    )
    assert len({each["partialFingerprints"]["primaryLocationLineHash"] for each in run["results"]}) == 2
    assert run["results"][1]["message"]["text"] == r"{{0}} \[a\](1)"


def test_the_log_holds_no_formula():
    folded = Folded()
    folded.sign("ack", "b1", signer=HOSTILE)
    (row,) = csv.DictReader(io.StringIO(log_csv(folded.state().entries)))
    assert (row["signer"][:5], row["kind"], row["committed"]) == ("'=cmd", "ack", "no")
