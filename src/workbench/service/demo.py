"""Building the sample library from the plain files in `sample_repo/`."""

import shutil
import time
from pathlib import Path

import msgspec

from workbench.cache.store import Store
from workbench.library.authoring import NewRepository
from workbench.model.errors import WorkbenchError
from workbench.model.places import bundled
from workbench.text.yaml_loading import load_yaml

AUTHOR, EMAIL = "Sample Author", "author@sample.example"
DAY = 86400


class SampleCommit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    days_ago: float
    message: str
    files: str | None = None  # a folder of `commits/`, laid over the tree
    delete: tuple[str, ...] = ()


def build_sample(folder: Path, now: float | None = None) -> None:
    """Dates count back from `now`, so that the sample's deadlines and exemptions are always running."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise WorkbenchError(f"{folder} is not empty", f"Name a new folder, or open it: workbench {folder}")
    folder.mkdir(parents=True, exist_ok=True)
    source, now = bundled("sample_repo"), now or time.time()
    script = load_yaml((source / "sample-history.yaml").read_text(encoding="utf-8"))
    repository = NewRepository(folder)
    for commit in msgspec.convert(script, list[SampleCommit]):
        for path in commit.delete:
            shutil.rmtree(folder / path)
        if commit.files:
            _lay_over(source / "commits" / commit.files, folder)
        repository.commit_all(commit.message, AUTHOR, EMAIL, now - commit.days_ago * DAY)


def forget_sample(folder: Path) -> None:
    """A throwaway copy should leave nothing in the cache."""
    Store(folder, "").discard()


def _lay_over(source: Path, folder: Path) -> None:
    """Contents only: an installed copy may be read-only."""
    for path in source.rglob("*"):
        if path.is_file():
            target = folder / path.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(path.read_bytes())
