"""pip, npm and NuGet packages: in install commands, manifests and prose.

A mention has a `name` only when it is certain to be looked for on the ordinary index, because live
checks go by that name.
"""

import re
from collections.abc import Iterator
from itertools import islice

from workbench.drift.context.page import FileText
from workbench.drift.families.commands import arguments
from workbench.drift.mention import Mention, alternatives, matches_at, placeholder, word_set
from workbench.model.drift import Family

_PIP_INSTALL = alternatives(
    r"pip3?~install uv~add poetry~add pdm~add pipenv~install conda~install mamba~install"
)
_PIP_RUN = alternatives(r"pipx~install pipx~run uv~tool~install uv~tool~run uvx")
_NPM_INSTALL = alternatives(
    r"npm~(?:install|add|i) pnpm~(?:install|add|i) yarn~(?:global~)?add bun~(?:install|add)"
)
_NPM_RUN = alternatives(r"npx bunx pnpm~dlx yarn~dlx")
_NUGET_INSTALL = alternatives(
    r"""dotnet~add(?:~\S{1,80})?~package dotnet~package~add dotnet~(?:tool|new)~(?:install|update)
    Install-Package"""
)
_INSTALLER = re.compile(
    rf"(?<![\w-])(?:(?P<pip>{_PIP_INSTALL})|(?P<pip_run>{_PIP_RUN})|(?P<npm>{_NPM_INSTALL})"
    rf"|(?P<npm_run>{_NPM_RUN})|(?P<nuget_run>{_NUGET_INSTALL}))(?= )"
)
_INSTALLER_LEADS = word_set("pip uv poetry pdm conda mamba np pnpm yarn bun dotnet Install-")
_OPTIONS_WITH_VALUE = word_set(
    """-r -c -e -i -f -t -n -w -v --requirement --constraint --editable --index --index-url
    --extra-index-url --find-links --target --python --group --optional --extra --filter --workspace
    --prefix --registry --tag --version -Version --source --tool-path --add-source --channel --name
    --no-binary --only-binary --platform --with --upgrade-package --cache --omit"""
)
_OTHER_SOURCE = re.compile(r"conda |mamba |index|registry|find-links| -[if] |--source|workspace:")

_PIP_NAME = r"[A-Za-z](?:[\w.-]{0,80}[A-Za-z0-9])?"
_PIP_RANGE = r"(?:[=~!<>]=|[<>]) ?\d[\w.*+!]*(?:, ?[=~!<>]=? ?\d[\w.*]*)*"
_REQUIREMENT = re.compile(rf"(?P<name>{_PIP_NAME})(?:\[[\w, -]+\])? ?(?P<version>{_PIP_RANGE}|@[\w.]+)?")
_NPM_NAME = r"(?:@[a-z0-9][\w.-]{0,60}/)?[a-z0-9][\w.-]{0,80}"
_NPM_SPEC = re.compile(rf"(?P<name>{_NPM_NAME})(?:@(?P<version>[\w.^~<>=*+-]+))?")
_SPECS = {
    "pip": (Family.PIP_PACKAGE, _REQUIREMENT),
    "npm": (Family.NPM_PACKAGE, _NPM_SPEC),
    "nuget": (
        Family.NUGET_PACKAGE,
        re.compile(r"(?P<name>[A-Za-z][\w.-]*)(?:(?:@|::)(?P<version>[\w.-]+))?"),
    ),
}
_LOCAL_FILE = (".txt", ".whl", ".gz", ".tgz", ".zip", ".toml", ".py", ".ts", ".csproj", ".")
_ENDS_LIST = word_set(
    "a an and or the to for in on with is it then if from as first command fails install add i"
)

_PIN = re.compile(r"=(?<=[\w\]][=~>]=)\d+\.")
_NAME_BEFORE_PIN = re.compile(rf"""(?:^|[\s"'`(])({_PIP_NAME})(?:\[[\w, -]+\])?[=~>]$""")
_TOML_REQUIREMENTS = re.compile(
    r"""(?:dependencies|requires) ?= ?\[((?:"[^"\n]*"|'[^'\n]*'|[^\]"'=]){0,2000})"""
)
_QUOTED = re.compile(r"""["']([^"'\n]+)["']""")
_REQUIREMENT_LINE = re.compile(r"^[A-Za-z][^\s#;]*(?: ?[=~<>]= ?[^\s#;]+)?", re.MULTILINE)
_NPM_DEPENDENCIES = re.compile(r'ependencies": ?\{([^{}]*)')
_NPM_ENTRY = re.compile(rf'"(?P<name>{_NPM_NAME})": ?"(?P<version>[^"\n]{{1,80}})"')
_NPM_PIN = re.compile(r"@(?<=[a-z0-9]@)(?:[\^~]?\d+(?:\.[\dx]+){1,2}(?:-[a-z][\w.]*)?|latest)\b(?!\.\d)")
_NPM_NAME_BEFORE = re.compile(rf"""(?:^|[\s"'`(]|npm[:/])({_NPM_NAME})$""")
_NPM_SCOPED = re.compile(r"""@(?<=[`"' =]@)[a-z][\w-]{0,60}/[a-z][\w.-]{0,80}(?<![.-])(?![\w@/-])""")
_NUGET_REFERENCE = re.compile(
    r'Package(?:Reference|Version) +(?P<value>(?:Include|Update)="(?P<name>[\w.-]+)"'
    r'(?: +Version="(?P<version>[^"\n]{1,60})")?)'
)
_NUGET_DIRECTIVE = re.compile(
    r'\#(?::package |r "nuget: ?)(?P<value>(?P<name>[\w.-]+)(?:(?:@|, ?)(?P<version>[\w.*-]+))?)'
)
_CALLED_A_PACKAGE = re.compile(r"`(?<=\w`)\*{0,2} (?:python |npm |nuget |pip )?(?:package|library|sdk)\b")


def find_packages(page: FileText) -> Iterator[Mention]:
    yield from _installed(page)
    yield from _pip_manifests(page)
    yield from _pip_pins(page)
    yield from _npm_manifests(page)
    yield from _npm_specs(page)
    yield from _nuget_references(page)
    yield from _named_in_prose(page)


def _package(
    family: Family, span: tuple[int, int], spec: re.Match[str], explicit: bool = True, indexed: bool = True
) -> Mention:
    name = spec["name"]
    return Mention(*span, family, placeholder(name), explicit, name if indexed else None, spec["version"])


def _installed(page: FileText) -> Iterator[Mention]:
    for command in matches_at(page.text, _INSTALLER_LEADS, _INSTALLER):
        ecosystem, _, takes_one = (command.lastgroup or "").partition("_")
        family, pattern = _SPECS[ecosystem]
        in_code = page.is_code(command.start())
        is_indexed = not _OTHER_SOURCE.search(page.after(command.start()))
        words = arguments(page, command.end(), _OPTIONS_WITH_VALUE)
        for start, word in islice(words, 1 if takes_one or not in_code else None):
            word = word if in_code else word.rstrip(".,:")
            if word in _ENDS_LIST:
                break
            if (spec := pattern.fullmatch(word)) and not word.endswith(_LOCAL_FILE):
                # npx also runs the commands of installed packages, which the index does not list.
                is_command = command.lastgroup == "npm_run" and "@" not in word
                yield _package(
                    family, (start, start + len(word)), spec, indexed=is_indexed and not is_command
                )


def _pip_manifests(page: FileText) -> Iterator[Mention]:
    spans = [
        item.span(1)
        for array in _TOML_REQUIREMENTS.finditer(page.text)
        for item in _QUOTED.finditer(page.text, *array.span(1))
    ]
    for block in page.code_blocks("requirements"):
        spans += [line.span() for line in _REQUIREMENT_LINE.finditer(page.text, block.start, block.end)]
    for start, end in spans:
        spec = _REQUIREMENT.match(page.text, start, end)
        if spec and (spec.end() == end or page.text[spec.end()] == ";"):
            yield _package(Family.PIP_PACKAGE, spec.span(), spec)


def _pip_pins(page: FileText) -> Iterator[Mention]:
    for pin in _PIN.finditer(page.text):
        before = page.before(pin.start(), 120)
        name = _NAME_BEFORE_PIN.search(before)
        if name is None or name[1].lower() in ("python", "node", "version"):
            continue
        start = pin.start() - len(before) + name.start(1)
        is_comparison = page.block_at(start).language in ("python", "javascript", "compiled", "sql")
        spec = _REQUIREMENT.match(page.text, start)
        if spec and (not is_comparison or page.follows(start, ('"', "'"))):
            end = start + len(spec[0].rstrip("."))
            yield _package(Family.PIP_PACKAGE, (start, end), spec, explicit=False, indexed=False)


def _npm_manifests(page: FileText) -> Iterator[Mention]:
    for table in _NPM_DEPENDENCIES.finditer(page.text):
        for entry in _NPM_ENTRY.finditer(page.text, *table.span(1)):
            is_indexed = ":" not in entry["version"] and entry["version"] != "*"
            yield _package(Family.NPM_PACKAGE, entry.span(), entry, indexed=is_indexed)


def _npm_specs(page: FileText) -> Iterator[Mention]:
    for pin in _NPM_PIN.finditer(page.text):
        if name := _NPM_NAME_BEFORE.search(page.before(pin.start(), 150)):
            start = pin.start() - len(name[1])
            if spec := _NPM_SPEC.match(page.text, start, pin.end()):
                yield _package(Family.NPM_PACKAGE, spec.span(), spec, explicit=False, indexed=False)
    for scoped in _NPM_SCOPED.finditer(page.text):
        if page.is_code(scoped.start()):
            yield Mention(*scoped.span(), Family.NPM_PACKAGE, placeholder(scoped[0]))


def _nuget_references(page: FileText) -> Iterator[Mention]:
    for pattern in (_NUGET_REFERENCE, _NUGET_DIRECTIVE):
        for reference in pattern.finditer(page.text):
            yield _package(Family.NUGET_PACKAGE, reference.span("value"), reference)


def _named_in_prose(page: FileText) -> Iterator[Mention]:
    """As in "the `pandas` library". The ecosystem is a guess from the name and the page."""
    for label in _CALLED_A_PACKAGE.finditer(page.lowered):
        span = page.inline_code.around(label.start() - 1)
        name = page.text[span[0] : span[1]] if span else ""
        if span and re.fullmatch(_PIP_NAME, name):
            if name[0].isupper() and "." in name:
                family = Family.NUGET_PACKAGE
            else:
                family = Family.PIP_PACKAGE if page.code_blocks("python") else Family.NPM_PACKAGE
            yield Mention(*span, family, placeholder(name))
