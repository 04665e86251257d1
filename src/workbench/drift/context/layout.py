"""Splits a file into blocks of frontmatter, headings, prose and code.

Fences are matched as their authors meant them rather than as CommonMark does: at any indent, and nested
inside a `markdown` sample even when the outer fence is no longer than the inner one.
"""

import re
from enum import Enum, auto

from msgspec import Struct

from workbench.drift.context import cues
from workbench.drift.context.cues import Purpose
from workbench.drift.context.rules import RoleRule


class Kind(Enum):
    FRONTMATTER = auto()
    HEADING = auto()
    PROSE = auto()
    CODE = auto()


class Region(Struct, frozen=True, gc=False):
    start: int
    end: int
    kind: Kind
    language: str = ""
    section: Purpose | None = None
    aside: RoleRule | None = None  # what its heading, lead-in or language says about all of it


_SPELLINGS = {
    "shell": "sh bash zsh fish shell console terminal shell-session powershell pwsh ps1 bat cmd azurecli",
    "python": "py python python3 pycon ipython",
    "javascript": "js jsx mjs cjs ts tsx mts javascript typescript node vue svelte",
    "compiled": "cs csharp c# java kt kotlin go rs rust swift c cpp scala dart php groovy gradle bicep",
    "json": "json jsonc json5 jsonl hujson",
    "yaml": "yaml yml",
    "toml": "toml ini cfg conf properties env dotenv",
    "xml": "xml html xaml csproj props targets razor",
    "css": "css scss less",
    "sql": "sql lua kql kusto",
    "dockerfile": "dockerfile docker containerfile",
    "terraform": "tf hcl terraform",
    "script": "r rb ruby pl perl jl julia make makefile",
    "markdown": "md mdx markdown",
    "output": "output log logs stdout stderr traceback mermaid",
    "text": "text txt plain plaintext none",
}
LANGUAGES = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings.split()}

_FRONTMATTER = re.compile(r"---[ \t]*\n.*?\n---[ \t]*(?=\n|\Z)", re.DOTALL)
_FENCE_OR_HEADING = re.compile(
    r"\n(?:[ \t>]*+(?:[-*] |\d\d?\. )?(?P<fence>```++|~~~++)(?P<info>[^\n`]*+)(?!`)"
    r"|(?P<level>\#{1,6})[ \t](?P<title>[^\n]*))"
)
_LANGUAGE = re.compile(r"[\s{.]*([\w#+-]*)")


def script_blocks(text: str, language: str) -> list[Region]:
    return [Region(0, len(text), Kind.CODE, language)]


def markdown_blocks(text: str) -> list[Region]:
    """Blocks that cover the text, in order. A fence's own lines belong to the blocks after them."""
    reader = _RegionCutter(text)
    if frontmatter := _FRONTMATTER.match(text):
        reader.blocks.append(Region(0, frontmatter.end(), Kind.FRONTMATTER))
        reader.position = frontmatter.end()
    # With a line feed in front, each match starts at the offset of its own line.
    for line in _FENCE_OR_HEADING.finditer("\n" + text, reader.position):
        if line["fence"]:
            reader.fence(line)
        elif not reader.fences:
            reader.heading(line)
    reader.close_block(len(text))
    return reader.blocks


class _Fence(Struct, frozen=True):
    marker: str
    language: str
    aside: RoleRule | None


class _RegionCutter:
    def __init__(self, text: str) -> None:
        self.text = text
        self.blocks: list[Region] = []
        self.position = 0
        self.title = ""
        self.fences: list[_Fence] = []
        self.sections: list[tuple[int, Purpose | None]] = [(0, None)]

    def close_block(self, end: int) -> None:
        section = self.sections[-1][1]
        if not self.fences:
            block = Region(self.position, end, Kind.PROSE, "", section)
        else:
            fence = self.fences[-1]
            kind = Kind.PROSE if fence.language == "markdown" else Kind.CODE
            block = Region(self.position, end, kind, fence.language, section, fence.aside)
        self.blocks.append(block)
        self.position = end

    def heading(self, line: re.Match[str]) -> None:
        self.close_block(line.start())
        level, self.title = len(line["level"]), line["title"]
        while self.sections[-1][0] >= level:
            self.sections.pop()
        # A title names the skill's topic, which may well be changelogs or references.
        own = cues.section_of(line["title"]) if level > 1 else None
        self.sections.append((level, own or self.sections[-1][1]))
        self.position = line.end() - 1
        self.blocks.append(Region(line.start(), self.position, Kind.HEADING))

    def fence(self, line: re.Match[str]) -> None:
        marker, info = line["fence"], line["info"].strip()
        inside = self.fences[-1] if self.fences else None
        if inside and not info and marker.startswith(inside.marker):
            self.close_block(line.start())
            self.fences.pop()
        elif inside and info and inside.language == "text":
            # Plain text holds no code blocks, so the bare fence was a stray one.
            self.fences.pop()
            self.fence(line)
        elif inside is None or inside.language == "markdown":
            lead_in = self.text[max(self.position, line.start() - 300) : line.start()]
            self.close_block(line.end() - 1)
            language = _language(info)
            aside = cues.block_aside(lead_in, self.title, self.sections[-1][1], language)
            self.fences.append(_Fence(marker, language, aside or (inside.aside if inside else None)))


def _language(info: str) -> str:
    found = _LANGUAGE.match(info)
    spelling = found[1].lower() if found else ""
    return LANGUAGES.get(spelling, spelling) or "text"
