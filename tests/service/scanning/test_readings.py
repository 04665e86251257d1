import os

from tests.support.scans import scan
from tests.support.stories import FOLDER, SKILL, skill
from tests.support.trials import wait_for
from workbench.library.contents import Contents
from workbench.model import limits
from workbench.service.scanning import workers
from workbench.timeline.batching import FULL_BATCH


def test_a_fork_leaves_a_large_file_of_results_to_its_parent(repo, monkeypatch, tmp_path):
    runs = {
        f"{FOLDER}/evals/results/run-{number}.csv": f"case,status,reason\nfaded,fail,smudge {number}\n"
        for number in range(2 * FULL_BATCH)
    }
    repo.commit({SKILL: skill()} | runs)
    parent, met, blob, stream = os.getpid(), tmp_path / "met", Contents.blob, Contents.stream

    def noted_blob(contents, id, limit):
        if os.getpid() != parent and limit == limits.UNSTREAMED_BYTES:
            met.touch()
        return blob(contents, id, limit)

    def noted_stream(*arguments):
        (tmp_path / f"reader-{os.getpid()}").touch()
        if os.getpid() == parent:
            wait_for(met)  # or the parent might take every task
        return stream(*arguments)

    monkeypatch.setattr(limits, "UNSTREAMED_BYTES", 10)
    monkeypatch.setattr(workers, "forkable_cores", lambda: 2)
    monkeypatch.setattr(Contents, "blob", noted_blob)
    monkeypatch.setattr(Contents, "stream", noted_stream)
    report = scan(repo)
    assert (len(report.skills[0].points), report.problems) == (len(runs), ())
    assert [path.name for path in tmp_path.glob("reader-*")] == [f"reader-{parent}"]
