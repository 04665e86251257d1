from tests.support.scans import scan
from tests.support.stories import FADED, FOREIGN, SKILL, results, skill, start_failing
from workbench.analysis.queue import due, grouped, ranked
from workbench.model.settings import Thresholds


def write(repo, name, *exclusions, message="Edit", **options):
    repo.commit({f"skills/{name}/SKILL.md": skill(*exclusions, name=name, **options)}, message)


def test_rank_is_level_then_evidence_then_recency_with_verified_handoffs_last(repo):
    start_failing(repo)
    for name in ("older", "newer", "quoted", "handing"):
        write(repo, name)
    write(repo, "fx-rates", uses=[FOREIGN])
    repo.commit({SKILL: skill(FADED)} | results("second", faded="fail", warranty="pass"))
    write(repo, "quoted", FADED, message="Stop the flaky eval")
    write(repo, "older", FADED)
    write(repo, "newer", FADED)
    write(repo, "handing", f"{FOREIGN} (use fx-rates)")
    entries = ranked(scan(repo).versions)
    assert [entry.version.skill for entry in entries] == [
        "receipt-reader",
        "quoted",
        "newer",
        "older",
        "handing",
    ]
    assert due(entries[0], Thresholds()) == entries[0].version.time + 48 * 3600
    assert due(entries[1], Thresholds()) is None


def test_a_bulk_commit_is_one_group(repo):
    names = [f"skill-{number}" for number in range(5)]
    for exclusions in ((), (FADED,)):
        repo.commit({f"skills/{name}/SKILL.md": skill(*exclusions, name=name) for name in names})
    write(repo, names[0], FADED, FOREIGN)
    assert [len(group) for group in grouped(ranked(scan(repo).versions))] == [1, 5]
