"""Pull requests against the receipt reader, judged through the Python API."""

from tests.support.scans import scan
from tests.support.stories import CASES, SKILL, cases, results, skill

CHECKS = ["Gives the total of 17.40", "Names the merchant"]
FIXED = {SKILL: skill(tail="2. Raise the contrast of a pale slip before reading it.\n")}
TIDIED = {SKILL: skill(tail="2. Keep the answer short.\n")}


def suite(*more, **faded):
    """The usual three cases, with these fields changed in `faded`."""
    fields = {"expectations": CHECKS, "threshold": 0.8} | faded
    return {CASES: cases("total", "split", "faded", *more, faded=fields)}


def run(name, faded, **others):
    return results(name, **({"total": "pass", "split": "pass", "faded": faded} | others))


def failing_base(repo, faded="fail"):
    repo.commit({SKILL: skill()} | suite() | run("first", faded), "Add the skill")


def pull(repo, *commits, message="Edit", skill_name="receipt-reader"):
    """The net version that these commits make on a new branch."""
    repo.git("switch", "-q", "-C", "change")
    for files in commits:
        repo.commit(files, message)
    return next(version for version in scan(repo, base="main").versions if version.skill == skill_name)


def verdicts(version):
    return {alert.level.value: "advisory" if alert.advisory else "blocking" for alert in version.alerts}
