"""The branches and fetched pull requests that wait to be merged."""

from workbench.library.repository import Repository
from workbench.model.errors import WorkbenchError
from workbench.model.oversight import Branch, GateVerdict
from workbench.service.library import Library
from workbench.service.review.gate import gate_verdict

_PLACES = ("refs/heads", "refs/remotes", "refs/pull", "refs/pr", "refs/merge-requests")
_USUAL_BASES = ("origin/main", "origin/master", "main", "master")
_FIELDS = ("refname", "refname:short", "symref", "objectname", "HEAD", "committerdate:unix", "authorname")


def default_base(library: Library) -> str:
    """The branch that `origin` merges into, else main or master."""
    repository = library.require_repository()
    named = repository.git("for-each-ref", "--format=%(symref:short)", "refs/remotes/origin/HEAD").strip()
    for candidate in (named, *_USUAL_BASES):
        if candidate and repository.find(candidate):
            return candidate
    raise WorkbenchError("no branch is named main or master", "Name the base with --base.")


def branches(library: Library, base: str | None = None) -> list[Branch]:
    """Newest first, and quick: nothing is scanned. A ref that only repeats a local branch is left out."""
    repository = library.require_repository()
    base = base or default_base(library)
    found: dict[str, Branch] = {}
    for full, ref, target, commit, mark, time, author, subject in _refs(repository, repository.resolve(base)):
        trial_merge = full.endswith("/merge") and not full.startswith("refs/heads/")  # made by the forge
        local = found.get(f"refs/heads/{full.split('/', 3)[-1]}")
        if time and not (target or trial_merge or (local and local.commit == commit)):
            found[full] = Branch(ref, base, commit, subject, author, float(time), checked_out=mark == "*")
    return sorted(found.values(), key=lambda branch: -branch.time)


def verdict_on(library: Library, branch: Branch) -> GateVerdict:
    """One branch that cannot be judged must not hide the others."""
    try:
        return gate_verdict(library, branch.base, head=branch.ref)
    except WorkbenchError as error:
        return GateVerdict(2, "cannot verify", (str(error),))


def _refs(repository: Repository, base: str) -> list[list[str]]:
    """Local branches come first."""
    template = "%00".join(f"%({field})" for field in (*_FIELDS, "subject"))
    listing = repository.git("for-each-ref", f"--format={template}", f"--no-merged={base}", *_PLACES)
    return [row.split("\0") for row in listing.split("\n") if row]
