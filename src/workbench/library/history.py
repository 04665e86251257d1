"""First-parent history, from one `git log`."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from workbench.library.paths import printable
from workbench.library.repository import REGULAR_MODES, SYMLINK_MODES, Repository
from workbench.model.history import Commit, FileChange

Wanted = Callable[[str], bool]

_LAST_TIME = 2.0**37  # git takes dates far past any that Python can print
_OUTPUT = (
    "-z",
    "--encoding=UTF-8",
    "--no-color",
    "--no-notes",
    "--format=%H%x00%P%x00%ct%x00%an%x00%ae%x00%B",
)
_CHANGES = ("--raw", "--root", "--no-abbrev", "--no-renames", "--no-ext-diff", "--no-textconv")


def first_parent_commits(
    repository: Repository, head: str, wanted: Wanted, after: str | None = None
) -> list[Commit]:
    """The commits up to `head`, oldest first, with their changes to the paths that are `wanted`."""
    span = f"{after}..{head}" if after else head
    return list(_parse(_log(repository, ("--first-parent", "-m", *_CHANGES, span)), wanted))[::-1]


def commits_between(
    repository: Repository, base: str, head: str, wanted: Wanted | None = None
) -> list[Commit]:
    """The commits that `head` has and `base` lacks, parents first, with the changes that are `wanted`.

    A merge has the files that differ from all its parents: those that someone changed while making it.
    """
    options = ("-c", *_CHANGES) if wanted else ()
    log = _log(repository, ["--topo-order", *options, f"{base}..{head}"])
    return list(_parse(log, wanted or (lambda _: False)))[::-1]


def net_commit(commits: list[Commit], before: Mapping[str, str], after: Mapping[str, str]) -> Commit:
    """The commits as if squashed: the time of the last, the messages of all."""
    message = "\n\n".join(commit.message for commit in commits if commit.message)
    return replace(commits[-1], message=message, changes=tree_changes(before, after))


def tree_changes(before: Mapping[str, str], after: Mapping[str, str]) -> tuple[FileChange, ...]:
    paths = sorted(path for path in before.keys() | after.keys() if before.get(path) != after.get(path))
    return tuple(FileChange(printable(path), before.get(path), after.get(path)) for path in paths)


def _log(repository: Repository, arguments: Sequence[str]) -> list[str]:
    """Decoded field by field: as one text, a single emoji would make all of it four times as large."""
    fields = repository.output("log", *_OUTPUT, *arguments, "--").split(b"\0")
    return [field.decode(errors="backslashreplace") for field in fields]


def _parse(fields: list[str], wanted: Wanted) -> Iterator[Commit]:
    """Fields end in NUL: six for a commit, then for each file a summary after a colon, and its path."""
    at = 0
    while at + 6 <= len(fields):
        commit, parents, time, author, email, message = fields[at : at + 6]
        at += 6
        changes, symlinks = [], []
        at += fields[at : at + 1] == [""]  # a merge's files follow an empty field
        while at + 1 < len(fields) and fields[at].startswith((":", "\n:")):
            summary, path = fields[at], fields[at + 1]
            if wanted(path):
                if change := _change(summary, path, REGULAR_MODES):
                    changes.append(change)
                if SYMLINK_MODES[0] in summary and (change := _change(summary, path, SYMLINK_MODES)):
                    symlinks.append(change)
            at += 2
        parent = parents.partition(" ")[0] or None
        yield Commit(
            commit.strip(),
            min(float(time or 0), _LAST_TIME),
            author,
            message.strip(),
            tuple(changes),
            parent,
            email,
            tuple(symlinks),
        )


def _change(summary: str, path: str, modes: tuple[str, ...]) -> FileChange | None:
    """A summary has a mode for each parent and for the commit, a blob for each, and a status."""
    words = summary.lstrip("\n:").split()
    sides = len(words) // 2
    old_mode, new_mode, old_blob, new_blob = words[0], words[sides - 1], words[sides], words[-2]
    old = old_blob if old_mode in modes else None
    new = new_blob if new_mode in modes else None
    return None if old == new else FileChange(path, old, new)
