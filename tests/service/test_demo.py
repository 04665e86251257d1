from tests.support.repos import Repo


def test_the_sample_tells_its_stories(tmp_path):
    outside = Repo(tmp_path)
    assert outside.workbench("demo", "sample").returncode == 0
    sample = Repo(tmp_path / "sample")
    report = sample.json("scan")
    raised = {
        (version["skill"], alert["level"], alert["state"])
        for version in report["versions"]
        for alert in version["alerts"]
    }
    assert raised == {
        ("invoice-extract", "DEGENERATING_PROGRAMME", "open"),
        ("geocode", "DEGENERATING_PROGRAMME", "settled"),
        ("geocode", "CONTRACT_DRIFT", "open"),
        ("schema-migrate", "MONSTER_BARRING_SUSPICION", "open"),
        ("chart-builder", "SCOPE_NARROWED", "open"),
        ("chart-builder", "CONTRACT_DRIFT", "open"),
        ("release-notes", "SCOPE_NARROWED", "open"),
        ("social-posts", "SCOPE_NARROWED", "open"),
        ("social-posts", "DANGLING_HANDOFF", "open"),
        ("csv-tidy", "SUITE_WEAKENED", "settled"),
        ("csv-tidy", "SUITE_WEAKENED", "open"),
        ("csv-tidy", "FALSE_PROGRESS", "open"),
        ("log-triage", "WEAK_EVAL", "open"),
    }
    trends = {skill["name"]: skill["trend"] for skill in report["skills"]}
    assert [trends[name] for name in ("invoice-extract", "log-triage", "geocode")] == [
        "degenerating",
        "progressive",
        "stagnant",
    ]
    assert (report["problems"], sample.git("status", "--porcelain")) == ([], "")
    assert sample.workbench("verify").returncode == 0
    assert sample.workbench("gate", "--base", "HEAD~1").returncode == 1
    assert "is not empty" in outside.workbench("demo", "sample").stderr
