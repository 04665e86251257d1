"""What an edit did to the files that help to decide a case's verdict."""

import posixpath
from collections import Counter
from collections.abc import Iterator, Sequence

from workbench.model.evals import Difference, Material, SuiteChangeKind

_SHORT_BLOB = 7


def material_differences(old: Sequence[Material], new: Sequence[Material]) -> Iterator[Difference]:
    gone = {material.path: material for material in _not_among(old, new)}
    come = list(_not_among(new, old))
    earlier = {material: gone.pop(material.path, None) for material in come}
    by_name = {posixpath.basename(path): path for path in gone}
    for material in come:
        was = earlier[material] or gone.pop(by_name.get(posixpath.basename(material.path), ""), None)
        # New code beside a suite does nothing until a case or a grader calls it, and that call is a change.
        if was or material.role != "helper":
            effect: SuiteChangeKind = "skipped" if material.role == "selection" and not was else "altered"
            yield Difference(_title(material), _shown(was), _shown(material), effect)
    for material in gone.values():
        if material.role not in ("helper", "unread"):
            effect = "restored" if material.role == "selection" else "altered"
            yield Difference(_title(material), _shown(material), "", effect)


def whole_materials(materials: Sequence[Material]) -> Iterator[tuple[str, str]]:
    return ((_title(material), _shown(material)) for material in materials)


def content_of(material: Material) -> str:
    """What a material holds, wherever it lies. Of a line that names the case, only that it is there."""
    return material.role if material.role == "selection" else material.blob


def _shown(material: Material | None) -> str:
    if material is None:
        return ""
    return material.detail.strip() or f"blob {material.blob[:_SHORT_BLOB]}"


def _title(material: Material) -> str:
    return f"{'unreadable' if material.role == 'unread' else material.role} {material.path}"


def _not_among(these: Sequence[Material], others: Sequence[Material]) -> Iterator[Material]:
    """The materials whose content is not among the others, under the same path or any other."""
    unmoved = set(map(_place, these)) & set(map(_place, others))
    spare = Counter(content_of(material) for material in others if _place(material) not in unmoved)
    for material in these:
        if _place(material) not in unmoved:
            spare[content_of(material)] -= 1
            if spare[content_of(material)] < 0:
                yield material


def _place(material: Material) -> tuple[str, str]:
    return material.path, content_of(material)
