"""Docker images, GitHub Actions, cloud regions, model ids and runtime versions."""

import re
from collections.abc import Iterator
from itertools import islice

from workbench.drift.context.layout import Kind
from workbench.drift.context.page import FileText
from workbench.drift.families.commands import arguments
from workbench.drift.mention import Mention, Reason, alternatives, matches_at, placeholder, word_set
from workbench.model.drift import Family

_IMAGE = r"[a-z][\w.-]*(?:/[\w.-]+)*(?::\w[\w.-]*)?(?:@sha256:\w+)?"
_IMAGE_NAME = re.compile(_IMAGE)
_IMAGE_KEY = re.compile(
    rf"""(?:image"?(?:: | ?= ?(?=["']))|container: |--image[ =])["']?({_IMAGE})(?![\w(/:$])"""
)
_TAGGED_IMAGE = re.compile(r"[a-z][a-z0-9-]*(?:/[a-z0-9_-]+:[\w.-]+|:(?:latest|\d+\.\d[\w.-]*|\d+-[a-z]+))")
_BASE_IMAGE = re.compile(rf"FROM (?:--platform=\S{{1,60}} )?({_IMAGE})")
_REGISTRY_IMAGE = re.compile(r"\.(?:io|com|aws)/[\w./-]{1,120}:\w[\w.-]*(?<!\.)")
_REGISTRY_HOST = re.compile(r"(?<![\w/.@-])[a-z][a-z0-9.-]*$")
_DOCKER_COMMAND = re.compile(r"(?:docker|podman) (?:run|pull|create)(?= )")
_DOCKER_OPTIONS_WITH_VALUE = word_set(
    """-v -p -e -w -u -m -h -l --name --volume --publish --env --env-file --workdir --user --network
    --net --gpus --platform --entrypoint --mount --restart --memory --cpus --shm-size --ulimit --ipc
    --device --label --runtime --cap-add --add-host --hostname"""
)

_ACTION_REF = re.compile(
    r"@(?<=\w@)(?:v\d+(?:\.\d+)*|[0-9a-f]{40}|main|master|stable|release/v\d+|\d+\.\d+\.\d+)\b"
)
_ACTION_NAME = re.compile(r"(?<![\w@./-])[\w-]+/[\w./-]+$")

_DIRECTION = "(?:north|south)?(?:east|west)|north|south|central"
_NUMBERED_REGION = re.compile(rf"-(?:gov-)?(?:{_DIRECTION})-?\d(?:-?[a-f])?\b")
_CONTINENTS = ("us", "eu", "ap", "sa", "ca", "me", "af", "il", "cn", "europe", "asia", "australia", "america")
_AZURE_LEADS = word_set(
    "east west north south central uk japan australia canada sweden france germany switzerland korea brazil"
)
_AZURE_REGION = re.compile(
    rf"(?:(?:{_DIRECTION})(?:central)?(?:us|europe|asia|india)"
    rf"|(?!{_DIRECTION})[a-z]{{2,11}}?(?:{_DIRECTION})(?:central)?)\d?\b"
)

_MODEL_LINE = alternatives(
    r"""gpt-(?:\d|image|oss|realtime) claude-(?:\d|opus|sonnet|haiku|instant) gemini-(?:\d|pro|flash|embed)
    o[134]-(?:mini|pro|preview) text-embedding- text-davinci dall-e- whisper-(?:\d|large) tts-1 llama-?\d
    mistral-(?:\d|large|small|medium) mixtral- gemma-?\d qwen-?\d deepseek-(?:[rv]\d|chat|coder|reasoner)
    phi-\d grok-\d voyage-(?:\d|code|large) imagen-\d veo-\d sora-\d command-r embed-(?:english|multi)"""
)
_MODEL_LEADS = word_set(
    """gpt- claude- gem o1- o3- o4- text- dall-e whisper- tts- llama mistral mixtral qwen deepseek phi- grok-
    voyage- imagen- veo- sora- command-r embed-"""
)
_KNOWN_MODEL = re.compile(_MODEL_LINE + r"(?:[\w.-]|:(?=\d))*")
_HUB_MODEL = re.compile(
    r"[\w-]{2,40}/(?=[\w.-]{0,60}\d)[\w.]{1,40}-[\w.-]{1,60}(?<!\.md)(?<!\.py)(?<!\.json)"
)
_MODEL_NAME = r"([a-z][\w.:/-]{1,100})(?![\w(])"
_MODEL_KEYS = (
    re.compile(rf"""model(?:_?name|_?id)?["']?(?: ?[:=] ?["']|: | (?<=--model )["']?){_MODEL_NAME}"""),
    re.compile(rf"""pretrained\(\s{{0,20}}["']{_MODEL_NAME}"""),
)

_RUNTIMES = word_set(
    """python node java jdk go ruby php rust .net dotnet deno bun cuda terraform kubernetes powershell
    typescript swift kotlin ubuntu macos windows solidity c#"""
)
_RUNTIME = alternatives(
    r"node\.?js golang rustc \.net~(?:core|framework|sdk) " + " ".join(map(re.escape, _RUNTIMES))
)
_NUMBER = r"\d+(?:\.(?:\d+|x))*+"
# Between a runtime and its version: `node-version: "20"`, `Node (20)`, `node@20`, `node20`.
_JOINT = r"""(?:[_-]?version)?(?:["'`*]{0,2} ?[:=|] ?\[?["']?|[`*]{0,2} \(?|[-@]|(?=\d\.|\d\d))"""
_RUNTIME_VERSION = re.compile(rf"({_RUNTIME}){_JOINT}(?:[>=^~≥]{{1,2}} ?)?v?({_NUMBER})(?![\w%]|\.\w)")
_FRAMEWORK = re.compile(r"net(?<![\w.]net)(?:(?:standard|coreapp)?\d{1,2}\.\d|4[5-8]\d?)\b")
_FROM_FIRST_DOT = re.compile(r"\.(?<=\d\.)(?:\d+|x)(?:\.(?:\d+|x))*+(?![\w%]|\.\w)")
_MAJOR = re.compile(r"(?<![\w.])v?\d+$")
_VERSION_KEY = re.compile(
    r"""(?:[a-z][_-]?[Vv]ersion|_VERSION|\brev|\bopenapi|--version)["']?(?: ?[:=] ?|[ >])["']?[~>=^ ]{0,3}$"""
)
_AT_LEAST_BEFORE = re.compile(r"(?:[A-Za-z][`*]{0,2} \(?(?:>=|≥) ?|version *= \"[~>][>=] ?)$")
_AT_LEAST_AFTER = re.compile(r"\+| or (?:later|newer|higher|above)")
_NAMED_BEFORE = re.compile(r"[A-Za-z][`*]{0,2} \(?$")
_NEEDED_BEFORE = re.compile(
    r"(?i:requires?|targets?|tested (?:with|against|on)|pinned to) [^.;]{0,40}[A-Za-z`*] $"
)


def find_platforms(page: FileText) -> Iterator[Mention]:
    yield from _images(page)
    yield from _actions(page)
    yield from _regions(page)
    yield from _models(page)
    yield from _runtimes(page)
    yield from _tool_versions(page)


def _images(page: FileText) -> Iterator[Mention]:
    keyed = matches_at(page.text, ("image", "container:", "--image"), _IMAGE_KEY)
    spans = [found.span(1) for found in (*keyed, *_BASE_IMAGE.finditer(page.text)) if _is_image(page, found)]
    for command in matches_at(page.text, ("docker ", "podman "), _DOCKER_COMMAND):
        for start, word in islice(arguments(page, command.end(), _DOCKER_OPTIONS_WITH_VALUE), 1):
            if page.is_code(start) and _IMAGE_NAME.fullmatch(word):
                spans.append((start, start + len(word)))
    for found in _REGISTRY_IMAGE.finditer(page.text):
        if host := _REGISTRY_HOST.search(page.before(found.start(), 60)):
            spans.append((found.start() - len(host[0]), found.end()))
    spans += [span for span in page.code_spans if _TAGGED_IMAGE.fullmatch(page.text, *span)]
    for start, end in spans:
        yield Mention(start, end, Family.DOCKER_IMAGE, placeholder(page.text[start:end].partition(":")[0]))


def _is_image(page: FileText, found: re.Match[str]) -> bool:
    """Without a tag, the same words are also SQL or the name of a picture."""
    language = page.block_at(found.start()).language
    if found[1].endswith((".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")):
        return False
    return ":" in found[1] or language == ("dockerfile" if found[0].startswith("FROM") else "yaml")


def _actions(page: FileText) -> Iterator[Mention]:
    for ref in _ACTION_REF.finditer(page.text):
        if name := _ACTION_NAME.search(page.before(ref.start(), 120)):
            yield Mention(ref.start() - len(name[0]), ref.end(), Family.GITHUB_ACTION, placeholder(name[0]))


def _regions(page: FileText) -> Iterator[Mention]:
    for found in _NUMBERED_REGION.finditer(page.text):
        if continent := next((name for name in _CONTINENTS if page.follows(found.start(), name)), None):
            yield Mention(found.start() - len(continent), found.end(), Family.CLOUD_REGION)
    for found in matches_at(page.text, _AZURE_LEADS, _AZURE_REGION):
        yield Mention(*found.span(), Family.CLOUD_REGION)


def _models(page: FileText) -> Iterator[Mention]:
    for found in (found for key in _MODEL_KEYS for found in key.finditer(page.lowered)):
        name = found[1].rstrip(".:")
        is_id = ("/" in name or "-" in name) and not name.endswith((".json", ".pt", ".pkl", ".onnx", "/"))
        if is_id and page.is_code(found.start(1)):
            yield Mention(found.start(1), found.start(1) + len(name), Family.MODEL_ID, placeholder(name))
    for start, end in page.code_spans:
        if (
            _HUB_MODEL.fullmatch(page.text, start, end)
            and "model" in page.lowered[max(0, start - 300) : end + 80]
        ):
            yield Mention(start, end, Family.MODEL_ID)
    for found in matches_at(page.lowered, _MODEL_LEADS, _KNOWN_MODEL):
        yield Mention(found.start(), found.start() + len(found[0].rstrip(".-")), Family.MODEL_ID)


def _runtimes(page: FileText) -> Iterator[Mention]:
    for found in matches_at(page.lowered, _RUNTIMES, _RUNTIME_VERSION):
        name, version = found.groups()
        # "go 3 levels up" and "node 1" count things.
        is_count = "." not in version and (len(version) > 2 or (len(version) == 1 and name[0] not in ".jpc"))
        if not is_count and (name != "go" or "." in version):
            yield Mention(*found.span(2), Family.RUNTIME_VERSION, name=name, version=version)
    for found in _FRAMEWORK.finditer(page.text):
        aside = Reason.PASSING if page.follows(found.start(), ("/", "\\")) else None  # a folder's name
        yield Mention(*found.span(), Family.RUNTIME_VERSION, aside)


def _tool_versions(page: FileText) -> Iterator[Mention]:
    """Versions of any other tool, where a key or the words around them state a requirement."""
    for rest in _FROM_FIRST_DOT.finditer(page.text):
        major = _MAJOR.search(page.text, max(0, rest.start() - 6), rest.start())
        if major and _is_requirement(page, major.start(), rest.end()):
            yield Mention(major.start(), rest.end(), Family.RUNTIME_VERSION, version=major[0] + rest[0])


def _is_requirement(page: FileText, start: int, end: int) -> bool:
    before = page.before(start, 60)
    if page.block_at(start).kind is Kind.CODE:
        return '"~>' in before or '">=' in before or bool(_VERSION_KEY.search(before[-24:]))
    is_floor = _AT_LEAST_AFTER.match(page.text, end) and _NAMED_BEFORE.search(before)
    return bool(is_floor or _AT_LEAST_BEFORE.search(before) or _NEEDED_BEFORE.search(before))
