"""Checking the whole ledger, and the set-up round it."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from workbench.model.errors import Problem, WorkbenchError
from workbench.model.findings import Report
from workbench.model.oversight import Checkup
from workbench.model.records import RECORDS_FOLDER, SHORT_ID
from workbench.model.settings import Settings
from workbench.review import codec, openssh
from workbench.review.keys import find_agent
from workbench.review.ledger import Ledger
from workbench.service.library import Library
from workbench.service.review.folding import current_basis
from workbench.service.review.signers import NotInitialised, identify
from workbench.service.review.sources import ever_committed
from workbench.text.phrases import counted

_SAMPLE_RECORD = codec.path_of("0" * 64)


def verify(library: Library) -> tuple[Ledger, list[Problem]]:
    """Check every signature, and that no record in the history of HEAD has gone."""
    basis, problems = current_basis(library, Report(), Settings(), time.time())
    ledger = basis.ledger
    repository = library.repository
    if repository is None or not repository.find("HEAD"):
        return ledger, problems
    removed = {
        codec.path_of(record_id): commit
        for record_id, commit in sorted(ever_committed(repository, "HEAD").items())
        if record_id not in ledger.by_id and record_id not in ledger.revocations
    }
    return ledger, [problem for problem in problems if problem.path not in removed] + [
        Problem(path, f"it was removed; commit {commit[:SHORT_ID]} holds it", commit)
        for path, commit in removed.items()
    ]


def checkups(library: Library, key: str | Path | None = None) -> list[Checkup]:
    """Everything that could stop a reviewer from signing, or the gate from verifying."""
    found: list[Checkup] = []
    for topic, check in (
        ("history", _history),
        ("settings", _settings),
        ("openssh", _openssh),
        ("git", _git_handling),
        ("ledger", _ledger),
    ):
        try:
            found += check(library)
        except WorkbenchError as error:
            found.append(Checkup(topic, "problem", error.cause, error.remedy))
    return [*found, _key(library, key)]


def _history(library: Library) -> Iterator[Checkup]:
    repository = library.require_repository()
    repository.resolve("HEAD")
    if repository.shallow:
        yield Checkup("history", "warning", "this clone is shallow", "Run `git fetch --unshallow`.")
    else:
        yield Checkup("history", "ok", "the clone has its full history")


def _settings(library: Library) -> Iterator[Checkup]:
    refs = [source.ref for source in library.settings().results if source.ref]
    absent = [ref for ref in refs if not (library.repository and library.repository.find(ref))]
    if absent:
        yield Checkup("settings", "warning", f"no branch is named {', '.join(absent)}", "Fetch it.")
    else:
        yield Checkup("settings", "ok", "the settings are valid")


def _openssh(_: Library) -> Iterator[Checkup]:
    if shutil.which("ssh-keygen") is None:
        raise WorkbenchError("ssh-keygen is not installed", "Install OpenSSH 8.9 or later.")
    version = (
        openssh.complaint(openssh.run(["ssh", "-V"])) if shutil.which("ssh") else "ssh-keygen is installed"
    )
    yield Checkup("openssh", "ok", version)


def _git_handling(library: Library) -> Iterator[Checkup]:
    repository = library.repository
    if repository is None or library.root is None or not (library.root / RECORDS_FOLDER).parent.is_dir():
        return
    if not repository.git("check-attr", "text", "--", _SAMPLE_RECORD).rstrip().endswith("unset"):
        remedy = "Put `* -text` in .review/.gitattributes."
        yield Checkup("git", "warning", "git may convert line ends in records, which breaks them", remedy)
    if repository.git("ls-files", "--others", "--ignored", "--exclude-standard", "--", RECORDS_FOLDER):
        yield Checkup("git", "problem", f"git ignores files in {RECORDS_FOLDER}", "Correct .gitignore.")


def _ledger(library: Library) -> Iterator[Checkup]:
    ledger, problems = verify(library)
    if problems:
        first = f"{counted(len(problems), 'problem')}, such as {problems[0].path}: {problems[0].message}"
        yield Checkup("ledger", "problem", first, "`workbench verify` lists them.")
    else:
        yield Checkup("ledger", "ok", f"{counted(len(ledger.entries), 'record')}, no problems")
    if uncommitted := sum(not entry.committed for entry in ledger.entries):
        yield Checkup(
            "ledger", "warning", counted(uncommitted, "uncommitted record"), "Run `workbench commit`."
        )


def _key(library: Library, key: str | Path | None) -> Checkup:
    """Reading needs no key, so the lack of one is only a warning."""
    try:
        identity = identify(library, key)
        agent = find_agent()
    except WorkbenchError as error:
        return Checkup(
            "trust" if isinstance(error, NotInitialised) else "key", "warning", error.cause, error.remedy
        )
    signer = f"you sign as {identity.name} with {identity.key.public.fingerprint}"
    if agent and identity.key.public in agent.keys:
        return Checkup("key", "ok", f"{signer}, through the agent")
    if identity.key.file is None:
        return Checkup("key", "warning", f"{signer}, but no agent holds it", "Use `ssh-add` or `ssh -A`.")
    return Checkup("key", "ok", f"{signer}, from {identity.key.file}")
