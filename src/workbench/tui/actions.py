"""Everything that a user can do, as data. Keys, the palette, the help and docs/keys.md all come from here.

`handlers.py` says what each one does, and `refusals.py` when it cannot.
"""

from msgspec import Struct


class Action(Struct, frozen=True):
    id: str  # users remap keys by it, so it never changes
    keys: tuple[str, ...]  # a character, or Textual's name for a key
    title: str
    hint: str = ""  # a word or two for the bottom row


PANES = ("queue", "skills", "overrides", "drift", "evals", "ledger", "branches")

GROUPS: dict[str, tuple[Action, ...]] = {
    "Move": (
        Action("down", ("j", "down"), "Next row; when zoomed, scroll down"),
        Action("up", ("k", "up"), "Previous row; when zoomed, scroll up"),
        Action("page_down", ("pagedown", "ctrl+d"), "Down a page"),
        Action("page_up", ("pageup", "ctrl+u"), "Up a page"),
        Action("first", ("g", "home"), "To the top"),
        Action("last", ("G", "end"), "To the bottom"),
        Action("open", ("enter",), "Unfold a row, review a branch, open a table's cells, or zoom in", "open"),
        Action("back", ("escape",), "Leave the zoom, or clear the search and filter", "back"),
    ),
    "Read": (
        Action("next_tab", ("tab", "l", "right"), "Next detail tab", "detail"),
        Action("previous_tab", ("shift+tab", "h", "left"), "Previous detail tab"),
        Action("read_on", ("space",), "Detail: down a page", "more"),
        Action("read_back", ("b",), "Detail: up a page"),
        Action("other_down", ("J",), "Scroll the detail down; when zoomed, next row"),
        Action("other_up", ("K",), "Scroll the detail up; when zoomed, previous row"),
        Action("next_gap", ("n",), "Next gap", "next gap"),
        Action("previous_gap", ("p", "N"), "Previous gap"),
        Action("zoom", ("z",), "Give the detail the whole screen", "zoom"),
        Action("side_by_side", ("v",), "Diff: unified or side by side", "side by side"),
    ),
    "Find": (
        Action("search", ("/",), "Search this list", "search"),
        Action("filter", ("f",), "Filter this list", "filter"),
        *(
            Action(f"show_{name}", (str(number),), f"Go to {name.capitalize()}")
            for number, name in enumerate(PANES, 1)
        ),
    ),
    "Sign": (
        Action("ack", ("a",), "Acknowledge a gap, and go on to the next and to the decision", "answer"),
        Action("dispute", ("d",), "Dispute a gap", "dispute"),
        Action("match", ("m",), "Add a match that was missed, the closest near miss first", "match"),
        Action("accept", ("c",), "Accept the change, answering any open gaps first", "accept"),
        Action("roadmap", ("r",), "Settle with a roadmap", "roadmap"),
        Action("exempt", ("x",), "Settle with an exemption, for an external cause", "exempt"),
        Action("override", ("o",), "Settle with an override, until a date", "override"),
        Action("act", ("s",), "Sign the compact record with a corrective action", "act"),
        Action("reject", ("X",), "Reject the change", "reject"),
        Action("sign_again", ("A",), "Sign again what an edit has left untouched", "sign again"),
        Action("endorse", ("E",), "Add your signature to a decision that needs several", "endorse"),
        Action("verdict", ("V",), "Close a roadmap with a verdict", "verdict"),
        Action("revoke", ("u",), "Revoke a record", "revoke"),
        Action("commit", ("P",), "Commit the records, and show the command that pushes them", "commit"),
    ),
    "Set up": (
        Action("backlog", ("B",), "Sign off the backlog: all history so far"),
        Action("add_reviewer", ("+",), "Add a reviewer", "add reviewer"),
        Action("remove_reviewer", ("-",), "Remove a reviewer", "remove"),
        Action("init", ("I",), "Set up review in this library"),
        Action("signing_key", ("S",), "Choose the key to sign with"),
    ),
    "Run": (
        Action("run", ("w",), "Run the cases: show the plan, then measure the change", "run"),
        Action("run_without", ("W",), "Run the cases with and without this exclusion", "run without"),
        Action("try_prompt", ("T",), "Type a prompt, to see whether the old and the new skill take it"),
    ),
    "Take away": (
        Action("edit", ("e",), "Open the file in $EDITOR at this line", "edit"),
        Action("copy", ("y",), "Copy the detail to your clipboard", "copy"),
        Action("save", ("Y",), "Save the detail to a file"),
    ),
    "Workbench": (
        Action("rescan", ("R",), "Scan again"),
        Action("cancel", ("C",), "Cancel the scan or the run"),
        Action("theme", ("t",), "Choose a theme"),
        Action("palette", (":", "ctrl+p"), "Find a command by name"),
        Action("help", ("?",), "Show the keys and what the words mean", "help"),
        Action("quit", ("q", "ctrl+c"), "Quit", "quit"),
    ),
}

ACTIONS = tuple(action for group in GROUPS.values() for action in group)
