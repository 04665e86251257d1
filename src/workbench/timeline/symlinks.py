"""Where a committed symlink leads. It is traced through the commit's own tree, never through the disk."""

from collections.abc import Callable, Mapping

_MOST_HOPS = 40  # as Linux allows; a loop ends here


def destination(path: str, symlinks: Mapping[str, str], text: Callable[[str], str]) -> str | None:
    """The path with every link in it replaced. None if it loops or leaves the repository.

    `symlinks` has the blob of each link, whose `text` is its target.
    """
    reached: list[str] = []
    waiting, hops = path.split("/")[::-1], 0
    while waiting:
        part = waiting.pop()
        if part == "..":
            if not reached:
                return None
            reached.pop()
        elif blob := symlinks.get("/".join([*reached, part])):
            target, hops = text(blob), hops + 1
            if not target or target.startswith("/") or hops > _MOST_HOPS:
                return None
            waiting += target.split("/")[::-1]
        elif part not in ("", "."):
            reached.append(part)
    return "/".join(reached)
