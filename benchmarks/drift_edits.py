"""A seeded generator of synthetic edits to invented skills: drifted ones and harmless ones.

Each starts from a skill that already uses an event's new value. A drifted edit adds an operational use
of the old value. A harmless edit reformats the skill, or mentions the old value without relying on it.
"""

import random
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from workbench.model.drift import Event, EventType

NAMES = ["quill", "marlin", "ledgerly", "tessera", "orbital", "fathom", "juniper", "kestrel", "lumen"]


@dataclass(frozen=True)
class Edit:
    kind: str
    event: Event
    text: str
    is_drifted: bool


def fenced(language: str, code: str) -> str:
    return f"```{language}\n{code}\n```"


# Old and new values: `n` is a name, `a` a number and `b` the number after it.
CHANGES = {
    EventType.URL_CHANGE: [
        ("https://get.{n}.io/install.sh", "https://downloads.{n}.io/install.sh"),
        ("https://api.{n}.dev/v{a}", "https://api.{n}.dev/v{b}"),
    ],
    EventType.VERSION_BUMP: [("{a}.4.2", "{b}.0.1"), ("3.{a}.0", "3.{b}.5")],
    EventType.DEPENDENCY_UPDATE: [("{n}-client", "{n}-sdk"), ("{n}=={a}.2.0", "{n}=={b}.0.0")],
    EventType.ACTION_VERSION: [("{n}/setup-{n}@v{a}", "{n}/setup-{n}@v{b}")],
    EventType.MODEL_ID: [("{n}-chat-{a}", "{n}-chat-{b}"), ("{n}-embed-{a}", "{n}-embed-{a}-turbo")],
    EventType.API_MIGRATION: [("{n}.legacy_search", "{n}.search"), ("{n}.Job.create", "{n}.jobs.submit")],
    EventType.SCHEMA_CHANGE: [("max_{n}s", "{n}_limit"), ("{n}Id", "{n}Ref")],
    EventType.AUTH_CHANGE: [("X-{n}-Key", "X-{n}-Session"), ("{n}_api_key", "{n}_access_token")],
    EventType.CONFIG_CHANGE: [(".{n}rc.json", "{n}.config.js"), ("{n}.settings.yml", "{n}.toml")],
}

# Ways to rely on a value, which stands at each VALUE.
USES = {
    EventType.URL_CHANGE: [
        fenced("bash", "curl -fsSL VALUE -o download"),
        fenced("python", 'BASE = "VALUE"'),
        "Fetch VALUE before the first step.",
        "Download [the current build](VALUE) and unpack it.",
    ],
    EventType.VERSION_BUMP: [
        fenced("yaml", "tool:\n  version: VALUE"),
        fenced("dockerfile", "FROM toolchain:VALUE-slim"),
        "The runner must have version VALUE.",
        fenced("bash", "toolup install vVALUE"),
    ],
    EventType.DEPENDENCY_UPDATE: [
        fenced("bash", "pip install \\\n  requests \\\n  VALUE"),
        fenced("toml", '[project]\ndependencies = ["VALUE"]'),
        "Install it with `uv add VALUE`.",
        "The scripts depend on VALUE.",
    ],
    EventType.ACTION_VERSION: [
        fenced("yaml", "steps:\n  - uses: VALUE  # sets up the tool"),
        "Add `VALUE` as the first step.",
        "1. In the workflow:\n\n" + textwrap.indent(fenced("yaml", '- uses: "VALUE"'), "   "),
    ],
    EventType.MODEL_ID: [
        fenced("python", 'reply = client.chat(model="VALUE", prompt=text)'),
        fenced("console", "$ ask --model VALUE\nDone."),
        "Summaries are written by VALUE unless the user picks another model.",
    ],
    EventType.API_MIGRATION: [
        fenced("python", "result = VALUE(query)"),
        "Call `VALUE()` once for each query.",
        "Never poll by hand; `VALUE` waits for you.",
    ],
    EventType.SCHEMA_CHANGE: [
        fenced("json", '{\n  "VALUE": 20\n}'),
        fenced("bash", "jq '.VALUE' answer.json"),
        "Every request needs a `VALUE` field.",
    ],
    EventType.AUTH_CHANGE: [
        fenced("bash", 'curl -H "VALUE: $SECRET" "$ENDPOINT"'),
        fenced("javascript", 'const headers = { "VALUE": secret };'),
        "Send the secret as `VALUE` with each call.",
    ],
    EventType.CONFIG_CHANGE: [
        fenced("bash", "cat > VALUE <<EOF\nstrict: true\nEOF"),
        "Options live in `VALUE`, beside the sources.",
        "Do not forget to commit VALUE.",
    ],
}
SETTINGS_TABLE = "| Setting | Value |\n|---|---|\n| Default | `VALUE` |"

# Ways to mention OLD without relying on it. USE is a use of OLD in a code block.
MENTIONS = {
    "comment": [
        fenced("bash", "# was OLD until the spring\nmake all"),
        fenced("python", "retries = 3  # tuned against OLD"),
        fenced("javascript", "/* OLD\n   behaved differently */\nstart();"),
        "<!-- checked against OLD -->",
    ],
    "badge": ["[![status](https://img.shields.io/badge/OLD-green)](https://ci.invalid/status)"],
    "citation": ["## References\n\n- [Notes on OLD](https://blog.invalid/notes)", "[^1]: Measured with OLD."],
    "history": [
        "We migrated from `OLD` last year.",
        "`OLD` is deprecated.",
        "Earlier releases used `OLD`.",
        "`OLD` → `NEW`",
        "## Changelog\n\n- Added support for `OLD`",
        "Support for `OLD` ended in March.",
    ],
    "warning": [
        "Don't use `OLD`.",
        "Prefer the current one rather than `OLD`.",
        "**Wrong:**\n\nUSE",
        "| Avoid | Why |\n|---|---|\n| `OLD` | It fails. |",
        "**Don't:**\n\n- Rely on `OLD`",
    ],
    "sample output": [
        "Expected output:\n\n" + fenced("", "warning: OLD will stop working"),
        fenced("console", "$ doctor\nfound OLD in an archive"),
    ],
    "longer token": [fenced("bash", "inspect OLD9"), "Use `OLD_next` here."],
}
REFORMATS: list[Callable[[str], str]] = [
    lambda text: text.replace("```", "~~~"),
    lambda text: text.replace('"', "'"),
    lambda text: text.replace("\n\n", "\n\n\n"),
    lambda text: text.replace("## Steps", "### Steps ###"),
]


def generate(seed: int, drifted_per_type: int = 40, harmless_per_type: int = 80) -> Iterator[Edit]:
    chance = random.Random(seed)
    for kind in EventType:
        for _ in range(drifted_per_type):
            event, skill = _scene(chance, kind)
            use = chance.choice([*USES[kind], SETTINGS_TABLE]).replace("VALUE", event.old)
            yield Edit("drifted", event, f"{skill}\n{use}\n", is_drifted=True)
        for _ in range(harmless_per_type):
            yield _harmless(chance, *_scene(chance, kind))


def _scene(chance: random.Random, kind: EventType) -> tuple[Event, str]:
    name, number = chance.choice(NAMES), chance.randint(1, 8)
    old, new = (value.format(n=name, a=number, b=number + 1) for value in chance.choice(CHANGES[kind]))
    use = chance.choice(USES[kind]).replace("VALUE", new)
    head = f"---\nname: {name}-reports\ndescription: Builds weekly reports.\n---\n"
    return Event(kind, old, new), f"{head}\n# Reports\n\n## Steps\n\n{use}\n"


def _harmless(chance: random.Random, event: Event, skill: str) -> Edit:
    kind = chance.choice(["reformatting", *MENTIONS])
    if kind == "reformatting":
        return Edit(kind, event, chance.choice(REFORMATS)(skill), is_drifted=False)
    mention = chance.choice(MENTIONS[kind]).replace("USE", USES[event.type][0].replace("VALUE", "OLD"))
    text = mention.replace("OLD", event.old).replace("NEW", event.new or "")
    return Edit(kind, event, f"{skill}\n{text}\n", is_drifted=False)
