"""The key that a user chose for a library. Only its path or its public half is kept."""

import os
from contextlib import suppress

from workbench.model.errors import WorkbenchError
from workbench.review.keys import Key, read_key
from workbench.review.store import replace_all
from workbench.service.library import Library
from workbench.service.review.drafts import user_path


def remember_key(library: Library, key: Key | None) -> None:
    """None forgets it. This is a convenience, so a folder that cannot be written is passed over."""
    path = user_path("keys", library)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_all({path: os.fsencode(key.file or key.public.line) if key else b""}, path.parent, False)


def remembered_key(library: Library) -> Key | None:
    try:
        source = os.fsdecode(user_path("keys", library).read_bytes())
        return read_key(source) if source else None
    except (OSError, ValueError, WorkbenchError):
        return None
