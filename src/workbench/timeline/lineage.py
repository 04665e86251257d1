"""Which new SKILL.md is an old one under another path."""

from collections.abc import Callable, Container, Hashable, Iterable

from msgspec import Struct

from workbench.library.paths import file_name, folder_of, shared_parts

SIMILAR = 0.5  # the share of lines in common, as in git's rename detection
MOST_COMPARISONS = 250_000
ROOT_SKILL_NAME = "skill"  # for a SKILL.md at the root that declares no name


class SkillEntry(Struct, frozen=True):
    path: str
    blob: str
    name: str


def entry_for(path: str, blob: str, declared_name: str | None) -> SkillEntry:
    return SkillEntry(path, blob, declared_name or file_name(folder_of(path)) or ROOT_SKILL_NAME)


def unused_key(keys: Container[str], path: str) -> str:
    key, uses = path, 1
    while key in keys:
        uses += 1
        key = f"{path}#{uses}"
    return key


def pair_moves(
    gone: Iterable[SkillEntry], arrived: Iterable[SkillEntry], text: Callable[[str], str]
) -> dict[str, str]:
    """The old path of each moved file, by its new path. The surest evidence pairs first."""
    olds = {file.path: file for file in gone}
    news = {file.path: file for file in arrived}
    if not (olds and news):
        return {}
    moves: dict[str, str] = {}
    signs: tuple[Callable[[SkillEntry], Hashable], ...] = (
        lambda file: folder_of(file.path),  # only the letter case of SKILL.md changed
        lambda file: file.blob,
        lambda file: file.name.lower(),
        lambda file: file_name(folder_of(file.path)),
    )
    for sign in signs:
        candidates: dict[Hashable, list[str]] = {}
        for old in olds.values():
            candidates.setdefault(sign(old), []).append(old.path)
        for new in list(news.values()):
            if alike := candidates.get(sign(new)):
                nearest = max(alike, key=lambda path: shared_parts(path, new.path))
                alike.remove(nearest)
                moves[news.pop(new.path).path] = olds.pop(nearest).path
    if 0 < len(olds) * len(news) <= MOST_COMPARISONS:
        moves |= pair_by_content(olds.values(), news.values(), text)
    return moves


def pair_by_content(
    olds: Iterable[SkillEntry], news: Iterable[SkillEntry], text: Callable[[str], str]
) -> dict[str, str]:
    old_lines, new_lines = ({file.path: _lines(text(file.blob)) for file in side} for side in (olds, news))
    scored = [
        (_share(before, after), new, old)
        for old, before in old_lines.items()
        for new, after in new_lines.items()
    ]
    moves: dict[str, str] = {}
    for share, new, old in sorted(scored, reverse=True):
        if share >= SIMILAR and new not in moves and old not in moves.values():
            moves[new] = old
    return moves


def are_alike(one: str, other: str) -> bool:
    return _share(_lines(one), _lines(other)) >= SIMILAR


def _share(one: set[str], other: set[str]) -> float:
    return len(one & other) / max(len(one), len(other), 1)


def _lines(text: str) -> set[str]:
    """Without headings and rules, which skills written from one template share."""
    return {
        line
        for line in map(str.strip, text.splitlines())
        if line and not line.startswith(("#", "---", "```"))
    }
