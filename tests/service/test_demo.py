from tests.support.repos import Repo
from tests.support.trials import needs_bubblewrap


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
        ("geocode", "REGRESSION", "open"),
        ("release-notes", "SUITE_WEAKENED", "open"),
        ("release-notes", "FALSE_PROGRESS", "open"),
        ("docs-translate", "EVAL_LEAKED", "open"),
        ("duration-parse", "SUITE_WEAKENED", "open"),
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


@needs_bubblewrap
def test_the_sample_can_be_run_but_a_clone_of_it_names_no_program(tmp_path):
    assert Repo(tmp_path).workbench("demo", "sample").returncode == 0
    sample = Repo(tmp_path / "sample")
    verdicts = {row["case"]: row["verdict"] for row in sample.json("run", "--base", "HEAD~2")["cases"]}
    assert verdicts == {
        "mixed-units": "passing",
        "long-words": "passing",
        "fraction": "fixed",
        "clock": "eased",
    }
    fix, easing = [each for each in sample.json("scan")["versions"] if each["skill"] == "duration-parse"][-2:]
    assert (fix["progress"]["class"], easing["alerts"][0]["level"]) == ("case_fixed", "SUITE_WEAKENED")
    assert "no program is named" in sample.clone(tmp_path / "clone").workbench("run").stderr
