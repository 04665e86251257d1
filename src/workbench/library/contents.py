"""What a library holds, whether it is a git repository or a plain folder."""

from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from typing import BinaryIO

from workbench.library import files
from workbench.library.cat_file import MissingBlob, TooLarge
from workbench.library.files import Files, LooseBlobs
from workbench.library.repository import Repository
from workbench.model import limits
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.text.decoding import decode


class Contents:
    def __init__(self, root: Path | None, repository: Repository | None) -> None:
        self.root = root  # None for a bare repository
        self.repository = repository  # None for a plain folder
        self.loose_blobs = LooseBlobs(repository)

    @property
    def location(self) -> Path:
        return self.root or self.require_repository().git_dir

    def require_repository(self) -> Repository:
        if self.repository is None:
            raise WorkbenchError(
                f"{self.root} is a plain folder, so there is no history to compare",
                "Run `git init` there and commit the skills.",
            )
        return self.repository

    def files(self, commit: str | None = None) -> Files:
        """The files of a commit; by default those of the working tree, or of HEAD when bare."""
        if commit is not None or self.root is None:
            repository = self.require_repository()
            return files.committed_files(repository, repository.resolve(commit or "HEAD"))
        if self.repository is None:
            return files.folder_files(self.root)
        return files.working_files(self.repository, self.root)

    def blob(self, blob: str, limit: int) -> bytes:
        if blob in self.loose_blobs:
            return self.loose_blobs.read(blob, limit)
        if self.repository is None:
            raise MissingBlob("it has changed since the scan", "Scan again.")
        return self.repository.blob(blob, limit)

    def stream(self, blob: str, limit: int) -> AbstractContextManager[bytes | BinaryIO]:
        """A large blob as an open file, so that it need not be held in memory. Any other as it is."""
        try:
            return nullcontext(self.blob(blob, min(limit, limits.UNSTREAMED_BYTES)))
        except TooLarge as refusal:
            if refusal.size > limit:
                raise TooLarge(refusal.size, limit) from None
        return self._opened(blob) or nullcontext(self.blob(blob, limit))

    def _opened(self, blob: str) -> BinaryIO | None:
        """None where there is no room for a temporary file."""
        from tempfile import TemporaryFile

        try:
            if blob in self.loose_blobs:
                return Path(self.loose_blobs.place(blob)).open("rb")
            with ExitStack() as on_failure:
                copy = on_failure.enter_context(TemporaryFile())
                self.require_repository().copy_blob(blob, copy)
                copy.seek(0)
                on_failure.pop_all()
        except OSError:
            return None
        return copy

    def text(self, blob: str) -> str:
        """Raises `Unreadable` for a file that is binary, oversized or no longer there."""
        try:
            return decode(self.blob(blob, limits.SKILL_BYTES))
        except MissingBlob:
            current = self.files()  # another process may have scanned the working tree
            any(self.loose_blobs.add(current, path) == blob for path in current)
            return decode(self.blob(blob, limits.SKILL_BYTES))

    def text_or_nothing(self, blob: str) -> str:
        try:
            return decode(self.blob(blob, limits.SKILL_BYTES))
        except Unreadable:
            return ""
