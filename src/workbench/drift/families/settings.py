"""Environment variables, command-line flags and configuration files."""

import re
from collections.abc import Iterator

from workbench.drift.context.layout import Kind
from workbench.drift.context.page import FileText
from workbench.drift.mention import Mention, Reason, alternatives, placeholder, word_set
from workbench.model.drift import Family

_UPPER_NAME = re.compile(r"[A-Z](?<![\w-][A-Z])[A-Z0-9_]{2,}\b")
_READERS = (
    "environ[",
    "environ.get(",
    "getenv(",
    "Getenv(",
    "env[",
    "ENV[",
    "env(",
    "env.get(",
    "Variable(",
    "env::var(",
)
_FROM_ENVIRONMENT = (
    *(reader + quote for reader in _READERS for quote in "\"'"),
    *("env.", "secrets.", "vars.", "env:", "export ", "ENV ", "setx ", " -e ", "--env "),
)
_EXPANDED = ("$", "${")
_TYPICAL_ENDINGS = word_set(
    "KEY TOKEN SECRET PASSWORD URL URI ENDPOINT HOST PORT HOME PATH DIR REGION PROFILE ID ENV CREDENTIALS DSN"
)
_ERROR_CODE = re.compile(r"^(?:INVALID|MISSING|ERR|NO)_|_(?:ERROR|EXPIRED|FAILED|FOUND|DENIED)$")
_SHELL_OWN = word_set("HOME PATH PWD USER SHELL IFS RANDOM BASH_SOURCE ARGUMENTS OSTYPE TMPDIR")
_SAYS_ENVIRONMENT = re.compile(r"\benv(?:ironment)?\b|\bvariables?\b|\bexport|\bset\b", re.IGNORECASE)
_SHELL_ASSIGNMENT = re.compile(
    r"\n[ \t]*+(?:local |readonly )?([A-Z][A-Z0-9_]*+)="
    r"""(?:["'($]|\S*+[ \t]*+(?:\n|\#))"""  # not `NAME=value command`, which sets the command's environment
)

_FLAG = re.compile(r"--(?<![\w<-]--)[a-zA-Z]\w*(?:[.-]\w+)*+(?!--)")
_WINDOWS_FLAG = re.compile(r" (-[A-Z][a-z]+[A-Z]?\w+|[-/](?:p|t|property):\w+|[-/][a-z]{2,12}(?=:))")
_DECLARES_FLAG = ('add_argument("', "add_argument('", 'option("', "option('", 'Option("')

_CONFIG_ENDING = re.compile(
    r"\.(?:jsonc?|ya?ml|toml|ini|cfg|conf|config(?:\.[cm]?[jt]s)?|props|targets|lock|properties|bazel|gradle"
    r"|txt|xml|mod|tfvars|rsp)(?![\w(-]|\.\w)"
)
_DOTFILE = re.compile(
    r"""\.(?<![^\s`"'/(]\.)(?:env(?:\.[a-z]+)?|[a-z]{2,20}(?:rc|ignore|config|attributes|-?version))(?![\w(-]|\.\w)"""
)
_NAMED_FILE = re.compile(
    r"Dockerfile|Makefile|Jenkinsfile|Gemfile|Procfile|Pipfile|CODEOWNERS|CLAUDE\.md|AGENTS\.md"
)
_PATH_BEFORE = re.compile(r"[\w.~/-]*$")
_TOOL_CONFIG = re.compile(
    r"(?:^|/)(?:"
    + alternatives(
        r"""package composer deno global host manifest launch tasks mcp settings appsettings vercel renovate
        lerna turbo nx angular biome project plugin (?:docker-)?compose Chart values kustomization action
        dependabot mkdocs serverless environment azure(?:-pipelines)? openapi pnpm-workspace \w+_project"""
    )
    + r"(?:\.\w+)?\.(?:json|ya?ml)|requirements[\w-]*\.txt|CMakeLists\.txt|pom\.xml|go\.mod)$"
    r"|(?:^|/)\.\w|\w[._-]?config\.\w+$|-lock\.|\.(?:toml|ini|cfg|conf|config|props|targets|lock|bazel|gradle|rsp)$"
)
_DATA_FILE = re.compile(
    r"(?<![a-z])(?:data|input|output|results?|report|test|file|out|response|payload)s?\d?\.|\.(?:txt|xml|mod)$"
)
_BUNDLED = ("references/", "reference/", "assets/", "scripts/", "templates/", "examples/", "evals/")


def find_settings(page: FileText) -> Iterator[Mention]:
    yield from _environment_variables(page)
    yield from _flags(page)
    yield from _config_files(page)


def _environment_variables(page: FileText) -> Iterator[Mention]:
    assigned = {
        name
        for block in page.code_blocks("shell")
        for name in _SHELL_ASSIGNMENT.findall(page.text, block.start, block.end)
        if not name.endswith(("_KEY", "_TOKEN", "_SECRET"))
    }
    unsure, prefixes = [], set()
    for found in _UPPER_NAME.finditer(page.text):
        name, (start, end) = found[0], found.span()
        is_read = page.follows(start, _FROM_ENVIRONMENT)
        if is_read or _is_expanded(page, start):
            aside = Reason.LOCAL if name in assigned and not is_read else None
            aside = Reason.STANDARD if name in _SHELL_OWN else aside
            yield Mention(start, end, Family.ENV_VAR, placeholder(name) or aside, explicit=True)
        elif "_" not in name or _ERROR_CODE.search(name) or page.follows(start, ("<", "{")):
            continue
        elif _is_variable(page, found):
            is_local = name in assigned and page.block_at(start).kind is Kind.CODE
            yield Mention(start, end, Family.ENV_VAR, Reason.LOCAL if is_local else placeholder(name))
        else:
            unsure.append(found)
            continue
        prefixes.add(name.partition("_")[0])
    # A tool's variables share a prefix, so one that is certain vouches for the others.
    for found in unsure:
        if found[0].partition("_")[0] in prefixes and found.start() in page.inline_code:
            yield Mention(*found.span(), Family.ENV_VAR)


def _is_expanded(page: FileText, start: int) -> bool:
    return page.follows(start, _EXPANDED) and page.block_at(start).language != "javascript"


def _is_variable(page: FileText, found: re.Match[str]) -> bool:
    """Tells a variable from a constant or an error code, which are spelt alike."""
    start, end = found.span()
    block, following = page.block_at(start), page.text[end : end + 2]
    is_typical = found[0].rpartition("_")[2] in _TYPICAL_ENDINGS
    if block.kind is not Kind.CODE:
        line = page.before(start) + page.after(end)
        return is_typical or following[:1] == "=" or bool(_SAYS_ENVIRONMENT.search(line))
    if block.language == "yaml":
        return following.startswith((":", "=")) or page.follows(start, ("name: ", "- "))
    if block.language == "json":
        return following == '":' or is_typical
    return block.language in ("shell", "toml", "text", "dockerfile") and following[:1] == "="


def _flags(page: FileText) -> Iterator[Mention]:
    for found in _FLAG.finditer(page.text):
        start, end = found.span()
        is_css = page.follows(start, "(") or page.text.startswith((":", '":', "':", "*"), end)
        if not is_css and page.block_at(start).language not in ("css", "sql"):
            aside = Reason.LOCAL if page.follows(start, _DECLARES_FLAG) else _of_invented_command(page, start)
            yield Mention(start, end, Family.CLI_FLAG, aside)
    shell = [(block.start, block.end) for block in page.code_blocks("shell")]
    for start, end in shell + page.code_spans:
        for found in _WINDOWS_FLAG.finditer(page.text, start, end):
            yield Mention(*found.span(1), Family.CLI_FLAG)


def _of_invented_command(page: FileText, flag: int) -> Reason | None:
    before = page.before(flag, 80)
    if "my" not in before and "your" not in before:
        return None
    command = re.split(r"[`\"]|&& ", before)[-1].split()[:1]
    return placeholder(command[0]) if command and not command[0].startswith("-") else None


def _config_files(page: FileText) -> Iterator[Mention]:
    for pattern in (_CONFIG_ENDING, _DOTFILE, _NAMED_FILE):
        for found in pattern.finditer(page.text):
            stem = _PATH_BEFORE.search(page.before(found.start(), 100).rpartition(" ")[2])
            start = found.start() - len(stem[0]) if stem else found.start()
            path = page.text[start : found.end()]
            if path.startswith("//") or (pattern is _CONFIG_ENDING and not _is_file(page, start, found)):
                continue
            is_known = pattern is not _CONFIG_ENDING or bool(_TOOL_CONFIG.search(path))
            aside = _file_aside(page, start, path, is_known)
            in_tree = page.follows(start, "── ")
            yield Mention(start, found.end(), Family.CONFIG_FILE, aside, explicit=is_known and in_tree)


def _is_file(page: FileText, start: int, ending: re.Match[str]) -> bool:
    """Neither a bare extension nor an attribute such as `self.config`."""
    if start == ending.start():
        return False
    is_program = page.block_at(start).language in ("python", "javascript", "compiled")
    return not is_program or page.follows(start, ('"', "'", ":", "// ", "# "))


def _file_aside(page: FileText, start: int, path: str, is_known: bool) -> Reason | None:
    if path.removeprefix("./").startswith(_BUNDLED):
        return Reason.LOCAL
    if aside := placeholder(path.removesuffix(".example")):
        return aside
    # An unknown name that the prose spells out is some tool's; in a command it is the reader's own file.
    is_spelt_out = page.inline_code.around(start) == (start, start + len(path)) and not _DATA_FILE.search(
        path
    )
    return None if is_known or is_spelt_out or page.follows(start, ("config ", "config=")) else Reason.EXAMPLE
