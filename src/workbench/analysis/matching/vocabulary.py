"""How much a word says about what a request is for, and which words stand for one another.

The lists are built in, not counted from a library, so that a match never depends on the other skills.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum

from workbench.text.words import stem

# These frame a request or an exclusion without saying what it is about.
_FILLER = """
    able actually alone already always anyone anything appropriate ask available certain come currently
    directly else entire especially even ever every everything exactly example give go going got help
    include instead involve itself kind know let like look lot made many mean mere much need now often okay
    one only out over particular prefer primarily pure purely quite rather really regard related require
    same say seem simple simply skill someone something sort specific specifically still stuff sure tell
    thanks themselves thing think try typically up upon use user usual want way well within yet
"""

# Found in requests of every kind.
_EVERYDAY = """
    add answer app application apply around author back base based best better build call case change check
    code command complete content context correct create current data day detail different down edit end
    exist existing file find first fix follow full general generate generic get good handle high implement
    information input inside issue item keep last level line list main make manage modify multiple name new
    next non number off open operation option order output own part per perform place point problem process
    project provide put question read request result return right run see service set setup show single
    standard start state step support system take task three time tool top turn two type under update value
    view work write
"""

# Common in software work, so they narrow a request down but seldom settle it.
_COMMON = """
    access account action active activity address advanced advice agent analysis analyze api approach area
    assist assistance automate automatic automation basic behavior big block body broad bug business
    capability capture cause center choose class clean clear cli client close cloud collect column common
    company compare complex component concern condition config configuration configure connect connection
    contain control convert copy core cover custom customer date decide decision deep default define
    definition delete depend dependency describe description design determine develop developer development
    direct directory display document domain draft driven early easy effort element empty enable engine
    entry environment error event execute execution expect explain explore export external fail failure fast
    feature few field filter final flow focus folder form format framework free function goal group guidance
    guide header heavy host id identify image import improve initial install instance integration interface
    internal job key language large late later layer lead learn left library lifecycle limit link live load
    local log logic long low machine management manual map match matter message method miss mode model
    modern module month move native node normal note object old original overall package page pass path
    pattern people performance person pick pipeline plain plan platform practice prepare primary produce
    product production program proper property purpose push quality query quick range raw ready real reason
    recent record reference regular release remove replace repo report repository requirement research
    resolve resource response review row rule runtime sample save scope screen script search second section
    select send separate server session setting share short side site size small software solution source
    space stack stage standalone status stop store strategy string structure style summary table target team
    technical template term test text topic track trigger understand unit usage validate verify version web
    week whole word workflow wrong year
"""

# Each line is one idea. The last lines tie file extensions and short forms to what they name.
_RELATED = """
    diagnose diagnostic troubleshoot investigate debug triage cause why
    error fail failure crash fault exception broken bug
    create build scaffold generate write author implement draft
    new greenfield scratch scaffold
    edit modify change update
    delete remove uninstall drop
    deploy deployment publish release ship rollout
    migrate migration upgrade port
    review audit inspect analyze analyse analysis assess
    monitor observability telemetry metrics alerting
    optimize optimise optimization tune speed faster slow performance latency
    profile profiler trace
    cost price pricing bill billing spend budget
    secure security vulnerability cve
    auth authentication login signin credential
    permission rbac role
    install setup provision
    plan roadmap
    design architecture architect
    refactor restructure cleanup
    explain explanation understand
    summarize summarise summary
    compare comparison versus vs
    chart plot graph visualize visualization
    image picture photo screenshot png jpg jpeg
    video movie mp4
    audio sound mp3 wav
    scan ocr
    encrypt password
    handwritten handwriting
    noise noisy
    large big huge
    multiple several many multi
    translate translation localize localization i18n
    documentation docs readme
    email mail
    database db sql
    spreadsheet excel workbook xlsx xls
    presentation slide deck powerpoint pptx
    docx doc
    mobile ios android iphone
    frontend ui css
    container docker dockerfile
    ci cd pipeline
    kubernetes k8s kubectl helm
    postgres postgresql psql
    python py pip
    javascript js jsx
    typescript ts tsx
    c# csharp cs csproj
    c++ cpp
    rust rs cargo
    ruby rb
    kotlin kt
    powershell ps1
    bash shell sh
    terraform tf hcl
    markdown md
    yaml yml
    notebook jupyter ipynb
    application app
    repository repo
    configuration configure config
    environment env
    specification spec
    vm machine
"""

_WEIGHTS = {
    stem(word): value
    for value, words in ((0.55, _COMMON), (0.25, _EVERYDAY), (0.0, _FILLER))
    for word in words.split()
}


def _relatives() -> dict[str, list[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for line in _RELATED.splitlines():
        group = set(map(stem, line.split()))
        for term in group:
            found[term] |= group - {term}
    return {term: sorted(others) for term, others in found.items()}


_RELATIVES = _relatives()


def weight(term: str) -> float:
    """From 0 for filler to 1 for any stem that is not known to be common."""
    return _WEIGHTS.get(term, 0.25 if term.isdigit() or len(term) == 1 else 1.0)


def total_weight(terms: Iterable[str]) -> float:
    """Summed exactly, so that the order of a set cannot change an answer."""
    return fsum(map(weight, terms))


def relatives(term: str) -> Sequence[str]:
    return _RELATIVES.get(term, ())
