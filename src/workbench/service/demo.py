"""Building the sample library from the plain files in `sample_repo/`."""

import shutil
import time
from pathlib import Path

import msgspec

from workbench.library.authoring import NewRepository
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Level, Report
from workbench.model.places import bundled
from workbench.model.records import Draft, RecordKind
from workbench.review import openssh
from workbench.service.library import Library
from workbench.service.review import reviewers, signers
from workbench.service.review.desk import Desk
from workbench.service.runs.request import SAMPLE_MARK
from workbench.text.phrases import day
from workbench.text.yaml_loading import load_yaml

AUTHOR, EMAIL = "Sample Author", "author@sample.example"
REVIEWER = "sample-reviewer"
DAY = 86400


class SampleDecision(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    skill: str
    level: Level
    acknowledgements: tuple[str, ...]  # one for each gap
    kind: RecordKind
    fields: dict[str, str]
    lasts_days: int


class SampleCommit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    days_ago: float
    message: str
    files: str | None = None  # a folder of `commits/`, laid over the tree
    delete: tuple[str, ...] = ()
    sign: tuple[SampleDecision, ...] = ()


def build_sample(folder: Path) -> None:
    """Dates count back from today, so that the sample's deadlines and exemptions are always running."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise WorkbenchError(f"{folder} is not empty", f"Name a new folder, or open it: workbench {folder}")
    folder.mkdir(parents=True, exist_ok=True)
    source, now = bundled("sample_repo"), time.time()
    script = load_yaml((source / "sample-history.yaml").read_text(encoding="utf-8"))
    repository = NewRepository(folder.resolve())
    repository.configure(SAMPLE_MARK, "true")
    for commit in msgspec.convert(script, list[SampleCommit]):
        then = now - commit.days_ago * DAY
        for path in commit.delete:
            shutil.rmtree(folder / path)
        if commit.files:
            _lay_over(source / "commits" / commit.files, folder)
        if commit.sign:
            _sign(repository, commit.sign, then)
        repository.commit_all(commit.message, AUTHOR, EMAIL, then)


def _lay_over(source: Path, folder: Path) -> None:
    """Contents only: an installed copy may be read-only."""
    for path in source.rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:  # an installer compiles the sample's scripts
            target = folder / path.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(path.read_bytes())


def _sign(repository: NewRepository, decisions: tuple[SampleDecision, ...], then: float) -> None:
    library = Library.open(repository.root)
    if not signers.is_initialised(library):
        key = repository.root / ".git" / "throwaway-key"
        openssh.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", REVIEWER, "-f", str(key)])
        repository.configure("gpg.format", "ssh")
        repository.configure("user.signingkey", str(key))
        signers.sign(library, reviewers.initialise(library, REVIEWER, key))
    report = library.scan()
    drafts = [draft for decision in decisions for draft in _drafts(decision, report, then)]
    signers.sign(
        library, Desk(library, report, clock=lambda: then).prepare(drafts, signers.identify(library))
    )


def _drafts(decision: SampleDecision, report: Report, then: float) -> list[Draft]:
    alerts = (
        alert for version in report.versions if version.skill == decision.skill for alert in version.alerts
    )
    alert = next(alert for alert in alerts if alert.level == decision.level)
    notes = zip(alert.gaps, decision.acknowledgements, strict=True)
    fields = decision.fields | {"until": day(then + decision.lasts_days * DAY)}
    return [
        *(Draft("ack", gap.id, {"note": note}) for gap, note in notes),
        Draft(decision.kind, alert.id, fields),
    ]
