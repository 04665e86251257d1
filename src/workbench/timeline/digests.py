"""Digests of a skill's content. Signed records hold them, so what goes into one cannot change.

They are made of blob ids and paths within the skill, and so survive a move, a rebase and a squash.
"""

import hashlib
from collections.abc import Iterable

from workbench.model.timeline import Timeline


def digest_of(parts: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:32]


def own_digest(timeline: Timeline) -> str:
    if timeline.retired:
        return ""
    return digest_of(f"{blob} {name}\0" for name, blob in sorted(timeline.files.items()))


def content_digest(timeline: Timeline, own: str) -> str:
    """For a skill that has only a SKILL.md and definitions, this is the digest of schema 1."""
    if timeline.retired:
        return digest_of([])
    parts = [timeline.blob, *sorted(timeline.definition_blobs.values())]
    parts += [f"own:{own}"] if len(timeline.files) > 1 else []
    parts += sorted({f"material:{mark}" for marks in timeline.material_marks.values() for mark in marks})
    parts += sorted(f"changelog:{blob} {name}\0" for name, blob in timeline.changelogs.items())
    mirrors = timeline.mirrored.values()
    parts += sorted(f"mirror:{it.files.get(name)} {name}\0" for it in mirrors for name in it.strays)
    return digest_of(parts)
