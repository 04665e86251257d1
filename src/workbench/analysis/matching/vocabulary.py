"""How much a word says about what a request is for, and which words stand for one another.

The lists are built in, not counted from a library, so that a match never depends on the other skills.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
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
    above across add additional advice against another answer app appear application apply approach area
    around assist assistance author back base based basic below best better between beyond broad build built
    call case change check code command complete concern content context correct cover create current data day
    detail different done down during edit effort end entire exist existing file find first fix follow found
    full fully general generate generic get good guidance handle happen high immediately implement information
    input inside issue item keep known last latest level lifecycle line list main make manage management
    matter modify multiple name new next non none normal nothing number off once open operation ops option
    order output overall own part per perform place plain point practice present primary problem process
    project proper provide purpose put question raw read regular relevant remain request result return right
    run see service set setup show single standalone standard start state step support system take task three
    time tool top topic turn two type under until update usage value view work write yes
"""

# Common in software work, so they narrow a request down but seldom settle it.
_COMMON = """
    accept access account action active activity address admin administration advanced agent alert allow
    alternative analysis analyze api approval approve architecture archive argument array artifact assert
    asset assign assume attach attribute audit auth automate automatic automation avoid backend background
    batch behavior big binary bind block body book boundary branch break browser bug bulk business button
    cache cancel capability capture catalog category cause center channel character chart chat checklist child
    choose class clean clear cli click client close cloud collect collection color column combine comment
    commit common company compare compile compiler complex component concept concrete condition config
    configuration configure confirm connect connection consistent console constraint consumer contain
    container continue control convention convert copy core count credential criteria critical cross custom
    customer dashboard database date decide decision deep default define definition delete depend dependency
    deploy deployment describe description design desktop detection determine develop developer development
    device dialog direct directory disable discover disk display distinct document domain download draft
    driven dynamic early easy effect element email embed empty enable endpoint enforce engine engineering
    enterprise entity entry environment equivalent error establish evaluate evaluation event evidence
    exception execute execution exercise expect explain explicit explore export expose extend extension
    external extract fail failure fast feature fetch few field filter final fit flag flow focus folder force
    form format framework free frontend function gap gate global goal graph group guide header heavy history
    hook host human id identify identity image impact import improve independent index individual
    infrastructure initial insert inspect install instance instruction integration intent interactive
    interface internal job key label language large late later launch layer layout lead learn left legacy
    length library limit link live load local location lock log logic login long loop low machine maintain
    manual map mark market match measure mechanism member memory merge message metadata method metric migrate
    migration minimal miss mode model modern module monitor month move native network node note object old
    optimize org organization original outcome overview owner package page parameter parent parse pass path
    pattern people performance permission person personal phase pick pipeline plan platform plugin policy
    position post prepare preserve prevent print priority private proceed produce product production program
    progress prompt property protect provider public publish pull push quality query quick range rate reach
    ready real reason recent recommend record reduce reference register release remote remove rename render
    repeat replace repo report repository requirement research reset resolution resolve resource response
    restore review risk role root route row rule runtime safe safety sample save scale scenario schedule
    schema scope score screen script search second secret section security select send separate sequence
    server session setting shape share sheet short side sign signal site size small software solution source
    space spec specify speed split stack stage statement status stop storage store strategy stream string
    structure style submit success suggest suite summary surface switch sync table tag target team technical
    template tenant term terminal test text threshold tier timeout title token total track transform treat
    tree trigger understand unit upgrade upload url utility validate variable verification verify version
    visible visual wait warning web week whole why wide window wire word workflow workspace wrap wrong year
"""

# Each line is one idea. The last lines tie file extensions and short forms to what they name.
_RELATED = """
    diagnose diagnostic troubleshoot investigate debug triage cause why
    error fail failure crash fault exception broken bug
    create build scaffold generate write author implement draft
    new greenfield scratch scaffold
    edit modify change update add
    delete remove uninstall drop
    deploy deployment publish release ship rollout
    migrate migration upgrade port
    review audit inspect analyze analysis assess
    monitor observability telemetry metrics alerting
    optimize optimization tune speed faster slow performance latency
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
    summarize summary
    compare comparison versus vs
    chart plot graph visualize visualization
    image picture photo screenshot png jpg jpeg
    video movie mp4
    audio sound mp3 wav
    scan ocr
    encrypt password
    handwritten handwriting
    noise noisy
    rtl right-to-left
    incident outage postmortem
    reliability sre slo
    prioritize prioritization priority
    test qa
    legal lawyer attorney law
    finance financial revenue
    threat attack exploit
    define definition
    decide decision
    zip unzip gzip compress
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
    organization org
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


@lru_cache(maxsize=65536)
def weight(term: str) -> float:
    """From 0 for filler to 1 for any stem that is not known to be common."""
    return _WEIGHTS.get(term, 0.25 if term.isdigit() or len(term) == 1 else 1.0)


def total_weight(terms: Iterable[str]) -> float:
    """Summed exactly, so that the order of a set cannot change an answer."""
    return fsum(map(weight, terms))


def relatives(term: str) -> Sequence[str]:
    return _RELATIVES.get(term, ())
