"""Every contract in one file."""

from workbench.drift.context.judge import RoleJudge
from workbench.drift.context.page import FileText
from workbench.drift.families.fields import find_fields
from workbench.drift.families.imports import find_imports
from workbench.drift.families.packages import find_packages
from workbench.drift.families.platforms import find_platforms
from workbench.drift.families.settings import find_settings
from workbench.drift.families.web import find_web
from workbench.drift.mention import OPERATIONAL, Mention
from workbench.model.drift import Contract, Family

_FINDERS = (find_packages, find_web, find_imports, find_platforms, find_settings, find_fields)

# Where two mentions overlap, the family that stands first here keeps the text.
_PRECEDENCE = {
    family: rank
    for rank, family in enumerate(
        (
            Family.URL,
            Family.ENDPOINT,
            Family.IMPORT,
            Family.GITHUB_ACTION,
            Family.DOCKER_IMAGE,
            Family.PIP_PACKAGE,
            Family.NPM_PACKAGE,
            Family.NUGET_PACKAGE,
            Family.MODEL_ID,
            Family.CLI_FLAG,
            Family.CONFIG_FILE,
            Family.ENV_VAR,
            Family.CLOUD_REGION,
            Family.RUNTIME_VERSION,
            Family.AUTH_SCHEME,
            Family.API_CALL,
            Family.SCHEMA_FIELD,
        )
    )
}


def find_mentions(page: FileText) -> list[Mention]:
    """Mentions that do not overlap, in the order of the text."""
    found = [mention for finder in _FINDERS for mention in finder(page)]
    found.sort(key=lambda mention: _PRECEDENCE[mention.family])
    taken = bytearray(len(page.text))
    kept = []
    for mention in found:
        if taken.find(1, mention.start, mention.end) < 0:
            taken[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def contracts_in(page: FileText, skill: str, path: str) -> list[Contract]:
    judge = RoleJudge(page)
    contracts = []
    for mention in find_mentions(page):
        rule = judge.rule(mention)
        contracts.append(
            Contract(
                skill,
                path,
                *page.position(mention.start),
                page.text[mention.start : mention.end],
                mention.family,
                "operational" if rule.reason in OPERATIONAL else "incidental",
                rule.reason,
                mention.name,
                mention.version,
                rule.label,
            )
        )
    return contracts
