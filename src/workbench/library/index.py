"""Which working files are still as git's index has them, so that they need not be read.

Git could say this itself, but would run the repository's filters to do so.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from workbench.library.repository import Repository

_ENTRY = re.compile(
    r"100\d{3} (\w+) 0\t([^\0]+)\0  ctime: (\d+):(\d+)\n  mtime: (\d+):(\d+)\n[^\0]*?size: (\d+)\t"
)


def unmodified_blobs(repository: Repository, root: Path) -> dict[str, str]:
    """By path. A file as new as the index may have changed without a trace, and is left out."""
    try:
        indexed_at = (repository.git_dir / "index").stat().st_mtime_ns
    except OSError:
        return {}
    blobs = {}
    for blob, path, *numbers in _ENTRY.findall(repository.git("ls-files", "-z", "--stage", "--debug")):
        changed_s, changed_ns, modified_s, modified_ns, size = map(int, numbers)
        indexed = changed_s * 10**9 + changed_ns, modified_s * 10**9 + modified_ns, size
        with suppress(OSError):
            now = os.lstat(os.path.join(root, path))
            if (now.st_ctime_ns, now.st_mtime_ns, now.st_size) == indexed and now.st_mtime_ns < indexed_at:
                blobs[path] = blob
    return blobs
