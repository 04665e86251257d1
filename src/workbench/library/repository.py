"""A git repository, used without running anything that it configures.

GitPython writes, and streams large blobs. Importing it takes a third as long as a whole repeat scan, so
queries, history and small blobs come straight from git.
"""

import os
import subprocess
from collections.abc import Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Self

from workbench.library.cat_file import CatFile
from workbench.model import limits
from workbench.model.errors import WorkbenchError

if TYPE_CHECKING:
    from git import Git

REGULAR_MODES = ("100644", "100755")
SYMLINK_MODES = ("120000",)

# Each of these would otherwise start a program, reach the network or change what `log` prints.
_SETTINGS = (
    "core.fsmonitor=false",
    "log.showSignature=false",
    "log.diffMerges=separate",
    "protocol.allow=never",
)
_ENVIRONMENT = {
    "GIT_FLUSH": "0",  # or `log` would wake its reader for every commit
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_OPTIONAL_LOCKS": "0",
    "LC_ALL": "C",
}
_SET_BY_HOOKS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class NotARepository(WorkbenchError):
    pass


class Repository:
    def __init__(self, git_dir: Path, root: Path | None, shallow: bool) -> None:
        self.git_dir = git_dir
        self.root = root  # None when bare
        self.shallow = shallow
        batch = partial(_start_git, root or git_dir, "cat-file", "--batch")
        self._on_demand, self._ahead = CatFile(batch), CatFile(batch)

    @classmethod
    def open(cls, path: Path) -> Self:
        """The repository that holds the folder `path`."""
        queries = ("--is-inside-work-tree", "--is-shallow-repository", "--show-cdup", "--absolute-git-dir")
        done = _run_git(path, "rev-parse", *queries)
        if done.returncode:
            raise _refusal(path, os.fsdecode(done.stderr))
        in_work_tree, shallow, rest = os.fsdecode(done.stdout)[:-1].split("\n", 2)
        if in_work_tree != "true":
            return cls(Path(rest.rsplit("\n", 1)[-1]), None, shallow == "true")
        way_up, git_dir = rest.split("\n", 1)
        return cls(Path(git_dir), (path.resolve() / way_up).resolve(), shallow == "true")

    def git(self, *arguments: str) -> str:
        """The output of a read-only git command."""
        return os.fsdecode(self.output(*arguments))

    def output(self, *arguments: str) -> bytes:
        done = self._query(*arguments)
        if done.returncode:
            raise self.failure(arguments[0], os.fsdecode(done.stderr))
        return done.stdout

    def failure(self, command: str, stderr: str) -> WorkbenchError:
        return WorkbenchError(
            f"git {command} failed in {self.root or self.git_dir}: {' '.join(stderr.split())}",
            "Check the repository with `git fsck`.",
        )

    def config(self, key: str) -> str | None:
        return self._answer("config", "--get", key)

    def find(self, ref: str) -> str | None:
        """The commit that `ref` names, if there is one."""
        return self._answer("rev-parse", "--quiet", "--verify", "--end-of-options", f"{ref}^{{commit}}")

    def resolve(self, ref: str) -> str:
        if commit := self.find(ref):
            return commit
        if ref == "HEAD":
            raise WorkbenchError(
                f"{self.root or self.git_dir} has no commits on its current branch",
                "Commit a SKILL.md, or pass --worktree to read uncommitted files.",
            )
        raise WorkbenchError(f"no commit or branch is named {ref!r}", "Check the name, or `git fetch` it.")

    def merge_base(self, ref: str, head: str = "HEAD") -> str:
        """Where `head` left `ref`."""
        if base := self._answer("merge-base", self.resolve(ref), self.resolve(head)):
            return base
        if self.shallow:
            raise WorkbenchError(
                f"this shallow clone does not reach back to where {head} left {ref}",
                "Run `git fetch --unshallow`.",
            )
        raise WorkbenchError(
            f"{head} and {ref} share no history", "Name the branch that this one started from."
        )

    def tags(self) -> dict[str, str]:
        """The commit of each tag."""
        lines = self.git(
            "for-each-ref", "--format=%(refname:strip=2) %(objectname) %(*objectname)", "refs/tags"
        )
        return {fields[0]: fields[-1] for fields in map(str.split, lines.splitlines())}

    def tree(self, commit: str, folder: str = "", modes: tuple[str, ...] = REGULAR_MODES) -> dict[str, str]:
        """The blob of each file of these modes in a commit, or in one folder or file of it."""
        listing = self.git("ls-tree", "-r", "-z", "--full-tree", commit, "--", folder or ".")
        entries = (entry.partition("\t") for entry in listing.split("\0"))
        return {path: about.split()[2] for about, _, path in entries if about.startswith(modes)}

    def file_at(self, commit: str, path: str) -> bytes | None:
        blob = self.tree(commit, path).get(path)
        return None if blob is None else self.blob(blob)

    def blob(self, blob: str, limit: int = limits.RESULTS_BYTES) -> bytes:
        return (self._ahead if blob in self._ahead.expected else self._on_demand).read(blob, limit)

    def copy_blob(self, blob: str, target: BinaryIO) -> None:
        self.commands.cat_file("blob", blob, output_stream=target)

    def read_ahead(self, blobs: Iterable[str]) -> None:
        """A hint that `blob` will be asked for these, in this order."""
        self._ahead.expect(blobs)

    @cached_property
    def commands(self) -> "Git":
        """GitPython's command layer. It ignores where a calling hook has pointed git, and runs no hook."""
        from git import Git

        commands = Git(self.root or self.git_dir)
        places = (self.git_dir, self.root or self.git_dir, self.git_dir / "index")
        commands.update_environment(**_ENVIRONMENT, **dict(zip(_SET_BY_HOOKS, map(str, places), strict=True)))
        commands.set_persistent_git_options(c=[*_SETTINGS, f"core.hooksPath={os.devnull}"])
        return commands

    def write(self, command: str, /, *arguments: str, **environment: str) -> str:
        """The output of a git command that may change the repository."""
        status, output, complaint = getattr(self.commands, command)(
            *arguments, env=environment, with_extended_output=True, with_exceptions=False
        )
        if status:
            raise WorkbenchError(f"git {command} failed: {' '.join(complaint.split())}")
        return str(output).strip()

    def close(self) -> None:
        """End the `cat-file` processes. The next read starts another."""
        self._on_demand.close()
        self._ahead.close()

    def _query(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        return _run_git(self.root or self.git_dir, *arguments)

    def _answer(self, *arguments: str) -> str | None:
        done = self._query(*arguments)
        return None if done.returncode else os.fsdecode(done.stdout).removesuffix("\n")


def _run_git(folder: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(
            _command(folder, arguments),
            env=_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
    except FileNotFoundError:
        raise WorkbenchError("git is not installed", "Install it and put it on PATH.") from None


def _start_git(folder: Path, *arguments: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        _command(folder, arguments),
        env=_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _command(folder: Path, arguments: Iterable[str]) -> list[str | Path]:
    return ["git", "-C", folder, *(word for setting in _SETTINGS for word in ("-c", setting)), *arguments]


def _environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _SET_BY_HOOKS} | _ENVIRONMENT


def _refusal(path: Path, stderr: str) -> WorkbenchError:
    if "dubious ownership" in stderr or "unsafe repository" in stderr:
        command = stderr.strip().splitlines()[-1].strip()
        return WorkbenchError(
            f"{path} belongs to another user, so git will not read it",
            f"Clone it, or if you trust its owner run: {command}",
        )
    if "not a git repository" in stderr:
        return NotARepository(f"{path} is not in a git repository", "Name a clone of a skill library.")
    return WorkbenchError(f"git cannot open {path}: {' '.join(stderr.split())}", "Check the path.")
