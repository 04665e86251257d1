"""An invented skill that reads receipts, and the files that its histories are made of."""

import json

FOLDER = "skills/receipt-reader"
SKILL = f"{FOLDER}/SKILL.md"
CASES = f"{FOLDER}/evals/evals.json"

FADED = "Faded thermal paper"
FOREIGN = "Foreign currency conversions"
USES = ("Totalling a month of grocery receipts", "Splitting a restaurant bill between diners")
PROMPTS = {
    "total": "Total my grocery receipts for March",
    "split": "Split this restaurant bill between four diners",
    "faded": "This one is on faded thermal paper, what did I pay?",
    "mileage": "Work out the mileage allowance from these fuel slips",
    "warranty": "Find the warranty period for this kettle",
}


def skill(*exclusions, name="receipt-reader", uses=USES, description="Read shop receipts.", tail=""):
    lines = ["---", f"name: {name}", f"description: {description}", "---", "", "## When to Use", ""]
    lines += [f"- {use}" for use in uses]
    if exclusions:
        lines += ["", "## When NOT to Use", "", *(f"- {exclusion}" for exclusion in exclusions)]
    return "\n".join([*lines, "", "## Method", "", "1. Find the merchant and the date.", tail])


def cases(*ids, **overrides):
    """An evals.json. `faded={"skip": True}` adds fields to one case."""
    rows = [{"id": id, "prompt": PROMPTS[id], **overrides.get(id, {})} for id in ids]
    return json.dumps({"evals": rows}, indent=1)


def results(name, folder=FOLDER, **outcomes):
    """One run, as {path: content}. An outcome is a status, or a dict of fields."""
    rows = [
        {
            "case": id,
            "input": PROMPTS.get(id),
            **(outcome if isinstance(outcome, dict) else {"status": outcome}),
        }
        for id, outcome in outcomes.items()
    ]
    return {f"{folder}/evals/results/{name}.jsonl": "".join(json.dumps(row) + "\n" for row in rows)}


def start_failing(repo):
    """The first version: `faded` fails."""
    files = {SKILL: skill(), CASES: cases("total", "split", "faded")}
    return repo.commit(files | results("first", total="pass", split="pass", faded="fail"), "Add the skill")


def bar_the_failure(repo):
    """After `start_failing`: a DEGENERATING_PROGRAMME."""
    files = {SKILL: skill(FADED)} | results("second", total="pass", split="pass", faded="fail")
    return repo.commit(files, "Clarify scope")
