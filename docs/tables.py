"""Writes the manual's reference tables from the code: `python docs/tables.py`. A test keeps them current."""

import json
import re
from functools import partial
from pathlib import Path

from msgspec import NODEFAULT, inspect

from workbench.analysis.alerts import KINDS
from workbench.evals.formats import FORMATS
from workbench.model.settings import Settings

DOCS = Path(__file__).parent
MARKED = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def alerts():
    yield "Alert", "Raised when", "Advisory when"
    for level, kind in KINDS.items():
        yield f"`{level}`", kind.raised_when, kind.advisory_when


def settings():
    yield "Key", "Default", "Means"
    yield from _keys(inspect.type_info(Settings), "")


def _keys(group, prefix):
    for field in group.fields:
        if isinstance(field.type, inspect.Metadata):
            unset = field.default in (NODEFAULT, None, ())
            default = "" if unset else f"`{json.dumps(field.default)}`"
            yield f"`{prefix}{field.name}`", default, field.type.extra_json_schema["description"]
        elif isinstance(field.type, inspect.StructType):
            yield from _keys(field.type, f"{prefix}{field.name}.")
        else:
            yield from _keys(field.type.item_type, f"{prefix}{field.name}[].")


def formats(holds):
    yield "Format", "Told by", "Worth knowing"
    rows = ((each.title, each.told_by, each.description) for each in FORMATS if each.holds == holds)
    yield from sorted(rows, key=lambda row: row[0].strip("`").lower())


TABLES = {
    "definitions": partial(formats, "definitions"),
    "results": partial(formats, "results"),
    "alerts": alerts,
    "settings": settings,
}


def current(page):
    """The page's text with each marked table written afresh."""

    def table(found):
        headings, *rows = (f"| {' | '.join(row)} |\n" for row in TABLES[found[2]]())
        return f"{found[1]}{headings}{'|---' * headings.count(' |')}|\n{''.join(rows)}{found[3]}"

    return MARKED.sub(table, page.read_text())


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(current(page))
