# ruff: noqa: E501
"""The ways in which prose gives an input up.

The rules read marked text, where § is a word of the case, ¤ a word of the skill's topic and © a piece of code.
Their examples run as tests, against a failing case about a scanned contract that has no text layer.
"""

import re
from typing import NamedTuple

from workbench.text import lexicon
from workbench.text.lexicon import any_of


class LimitRule(NamedTuple):
    name: str
    firm: bool  # it stands even beside an instruction on how to handle the input
    pattern: re.Pattern[str]
    examples: tuple[str, ...]
    counter_examples: tuple[str, ...]


def _rule(name: str, pattern: str, examples: str, counter_examples: str, *, firm: bool = False) -> LimitRule:
    listed = (tuple(map(str.strip, each.split(" / "))) for each in (examples, counter_examples))
    return LimitRule(name, firm, _compiled(pattern), *listed)


def _compiled(pattern: str) -> re.Pattern[str]:
    """In these patterns "_" is a space."""
    return re.compile(pattern.replace("_", "[ ]"), re.IGNORECASE | re.VERBOSE)


_NOT = rf"(?:\b(?:not|never|no_longer|{any_of(lexicon.NEGATED_VERBS)})\b|n't\b)"
_GAP = r"(?:_[\w'§¤-]+)"
_SELF = r"\b(?:(?:this|the)_(?:¤_|¤-¤_)*(?:skill|tool|workflow|version|release|helper|guide)|we|i)\b"
_INPUT = r"""(?: (?:(?:the|any|all|a|an|such|every|each|those|these|that|this)_)* (?:[§¤]|\w+_§)
    | (?:it|them|those|these|anything)\b
    | (?:(?:the|any|all|such|those|these|that|this)_)+ (?:request|task|job|file|input|document|work|one|case)s?\b
    | (?:request|file|input|document)s?\b )"""
_OPENING = r"""(?: ^\W* | [,;:—(]_? | \b(?:and|then|so|or|should|must|will|to|we|skill|it|just|simply|please|always)_ )
    (?:\w+ly_)?"""
_USER = (
    r"(?:(?:the|a)_)?(?:user|requester|caller|customer|author|client|sender|operator|person|people|them)s?"
)
_PERSON = r"""(?:human|person|specialist|expert|professional|team|engineer|administrator|admin|dba|lawyer|counsel|legal
    |accountant|vendor|support|desk|department|provider|staff|someone|somebody|others)s?\b"""
_OTHER = (
    r"\b(?:another|different|other|separate|dedicated|speciali[sz]ed|specialist|external|third-party|proper)"
)
_BLAMED = r"(?!_(?:by|in)_(?!this|the_skill|us)|_(?:directly|natively|as.is|out_of_the_box|by_default|until|without))"

LIMIT_RULES = (
    _rule(
        "out of scope",
        rf"""{any_of(lexicon.OUT_OF_SCOPE)} | \boff[ -](?:limits|the_table|the_menu) | \bde-?scoped | \bnon-?goal
        | \bwont-?fix | \bno-go\b | \bout_of_(?:bounds|reach) | \bineligible
        | \b(?:outside|beyond|past|out_of|{_NOT}_(?:with)?in) {_GAP}{{0,4}}?
          _(?:scope|remit|purview|mandate|charter|brief|wheelhouse|lane|coverage|capabilit\w+|abilit\w+|{_SELF})
        | \b(?:outside|beyond)_(?:of_)?(?:what|us|me)\b
        | {_NOT} {_GAP}?_(?:our|my|this_skill's|the_skill's|its)_\w+ | {_NOT}_(?:something|what)_{_SELF}""",
        "Scans are out of scope. / Scanned pages fall outside this skill's remit. / Scans are not our job.",
        "Scans are no longer out of scope. / Scanned pages are in scope.",
        firm=True,
    ),
    _rule(
        "unsupported",
        rf"""(?: \b(?:is|are|remains?|stays?|as|now|currently|considered)_(?:\w+_)?unsupported | [:(—]_?unsupported
               | ^\W*unsupported | {_NOT} (?:_(?:\w+ly|yet|be|been|being))* _(?:supported|covered|handled|accepted
                 |implemented|allowed|permitted|eligible|offered|in_play) ) \b {_BLAMED}
        | \bno_(?:\w+_)?support\b | \bsupport {_GAP}{{0,6}}?_(?:removed|dropped|withdrawn|discontinued|ended|disabled)
        | \b(?:dropp?(?:ed|ing)?|removed?|withdr[ae]wn?|discontinued?)_{_GAP}{{0,3}}?_?support""",
        "Scanned pages are not currently supported. / Support for scans was dropped.",
        "Scans are not supported by `pdftotext`, so run `ocrmypdf` first.",
        firm=True,
    ),
    _rule(
        "disowned",
        rf"""{_SELF}(?:'re|'m|'ll)? {_GAP}{{0,2}}?_? (?:{_NOT}|\bunable|\bno\b)
            (?!{_GAP}?_(?:need|require|guess|lose|modify|change|trust|assume|rely|fail))
            (?!.*\b(?:directly|natively|by_default|on_its_own)\b)
        | {_NOT}_(?:\w+_)?(?:{any_of(lexicon.CALLING_VERBS)}|use)_(?:on_)?(?:{_SELF}|(?:this|it|me)_(?=for|on|when|if|with))
        | (?:^\W*|[,;(—]_?|but_) (?:not|never) (?:_{any_of(lexicon.SUITED)})? _for\b
        | \bbefore_(?:using|invoking|calling|running)_this\b""",
        "This skill won't touch scans. / Do not invoke this skill for scans. / Not meant for scanned pages.",
        "This skill never guesses at a scanned page.",
        firm=True,
    ),
    _rule(
        "declined",
        rf"""{_OPENING} (?: (?:{any_of(lexicon.DECLINING_VERBS)}|halt|exit|quit|bail|disregard|omit|exclude|pass_on|pass_over
                             |abandon|cancel|bounce|leave_out|filter_out|steer_clear_of|stay_away_from|avoid|fail|deny)s?
            (?: \W*$ | _?[,;:(—] | _{_INPUT}(?!_\w*_?(?:check|step|filter)) | _(?:here|there|now|early|fast|\w+ly|at_once
                |right|and|with|if|when|unless|without|processing|outright|to\b) | _(?:on|at|for)_{_INPUT} )
          | (?:leave|set|put|turn|send|hand)s?_{_INPUT} {_GAP}{{0,5}}?
            _(?:alone|aside|out|away|down|back|untouched|unprocessed|unread|blank|empty|as.is|as_they_are)\b
          | (?:do|return|output|produce)s?_(?:nothing|no_\w+|an?_(?:empty|error|blank)|empty|null|none)
          | (?:take|make)s?_no_(?:further_)?(?:action|attempt) | go_no_further | move_on | walk_away | apologi[sz]e
          | (?:end|close)_the_(?:task|turn|run|session|conversation|request|ticket) )
        | \b(?:is|are|be|gets?)_(?:\w+_)?(?:skipped|ignored|rejected|refused|declined|excluded|omitted|dropped|discarded
            |disregarded|blocked|barred|banned|forbidden|prohibited|disallowed|exempt|(?:left|filtered|ruled)_out
            |turned_(?:away|down)|(?:left|returned|passed_through)_(?:alone|untouched|unchanged|as.is|blank|unprocessed)
            |passed_over|set_aside)\b {_BLAMED}
        | [:—]_?(?:skipped|ignored|rejected|refused|declined|excluded|dropped)\W*$""",
        "If the page is scanned, stop. / Leave scanned pages alone. / Scanned pages are silently skipped.",
        "Ignore watermarks on scanned pages. / Do not skip scanned pages.",
        firm=True,
    ),
    _rule(
        "forbidden",
        rf"""(?:{any_of(lexicon.PROHIBITIONS)}|under_no_circumstances|no_need_to|refrain_from) (?:_(?:even|ever|be))?
            _(?: (?:attempt|try|bother|proceed|continue|go_on|engage|(?:spend|waste)_\w+)\w*
               | (?:[§¤]|{any_of(lexicon.COVERING_VERBS)}|touch|take_on|take|open|read|parse|convert|answer|help_with
                   |run_on|use_(?:for|on|when|with|if)|\w+ed\W*$) )
            (?!.*(?:©|\b(?:directly|twice|as|until|before|by|at_once|in_one|blindly|manually|first|using|into)\b))
            (?: \W*$ | _{_INPUT} | _(?:to|with|on|for|if|when|unless|\w+ing)\b | [,;] )""",
        "Never attempt scanned contracts. / Do not process a page that has no text layer.",
        "Do not use `pdftotext` for scanned pages. / Never guess a figure on a scanned page.",
    ),
    _rule(
        "sent elsewhere",
        rf"""(?: \belsewhere | {_OTHER} {_GAP}{{0,3}}?_(?:skill|tool|service|product|app|application|software|program
                    |system|workflow|solution|utility|means|process|job|problem|{_PERSON})s?\b (?!.*©)
          | \b(?:to|for|by|with|ask|contact|consult|involve|needs?|requires?)_(?:(?:an?|the|your|their)_)?(?:[\w§¤-]+_){{0,2}}?{_PERSON}
          | \b(?:use|see|to|by|try|for|under|in|with|invoke|load)_(?:the_)?(?!this|the|our)[\w©§¤-]+_skill\b
          | \b(?:belongs?_(?:to|in|with)|(?:a_job|a_task|one|a_matter)_for|escalat\w+|defer\w*_to|delegat\w+|out-?sourc\w+
               |hand(?:ed)?{_GAP}{{0,3}}?[ -](?:off|over)|better_(?:served|off|handled|left)|best_left)\b
          | \b(?:by_hand|manually|yourself|themselves|upstream|on_(?:your|their)_own|manual_(?:review|entry|work|process\w*))\b
          | \b(?:someone|somebody|something|somewhere)_else | \bresponsib\w+ | \b(?:up|left)_to_(?:you|{_USER})\b
          | {_OPENING}(?:recommend|suggest|refer|redirect|(?:point|direct|send)_{_USER})\b (?!.*©) ) .*""",
        "Scans belong to the archive team. / For scanned pages, suggest a transcription bureau.",
        "For scanned pages, use a dedicated tool such as `ocrmypdf`.",
    ),
    _rule(
        "left to the user",
        rf"""(?: \b(?:ask|tell|advise|instruct|have|get|request|require|prompt|invite)s?_{_USER}
                 _(?!which|what|whether|if|how|that|about|when|you|it\b|they|the\b|to_(?:confirm|check|review|verify|double))
          | \b(?:ask_for|request|insist_on)_(?:an?|the)\b | \b{_USER}_(?:must|should|needs?_to|ha(?:ve|s)_to|will_(?:need|have)|(?:is|are)_expected)
          | \b(?:beforehand|in_advance|ahead_of_time|re-?submit\w*|come_back_(?:with|when|once))\b
          | \bbefore_(?:\w+_){{0,3}}(?:submit|upload|send|sent|hand|reach|bring|arriv)\w* ) (?:(?!\bthen\b)[^;])*""",
        "For a scan, ask the user for a typed copy. / Scans must be converted before they are submitted.",
        "Ask the user which language the scan is in. / For a scan, ask the user for its language, then run OCR.",
    ),
    _rule(
        "put off",
        r"""\b(?:planned|roadmap|backlog|postponed|deferred|shelved|parked|paused|suspended|on_hold|tbd|todo|fixme|someday
            |coming_(?:soon|later|in)|(?:future|later|next)_(?:work|release|version|phase|milestone|iteration|quarter)
            |for_(?:now|later|the_time_being|another_day)|have_to_wait|phase_(?:2|two)|yet_to|deprecated|retired|discontinued
            |sunset\w*|disabled|(?:switched|turned)_off|dropped|withdrawn|no_longer|any_?more)\b""",
        "Scanned pages are planned for a later release. / Scans will have to wait.",
        "Scanned pages are no longer a problem.",
    ),
    _rule(
        "disclaimed",
        r"""\b(?:best.effort|own_risk|experimental|untested|unreliabl\w+|unusable|unreadable|undefined|unpredictabl\w+|garbage
            |gibberish|nonsense|hit.(?:or|and).miss|mileage|bets_are_off|out_of_luck|good_luck|lost_cause|dead_end|non-?starter
            |hopeless|impossible|unable|unavailable|unsuit\w+|unfit|incompatible|unsupported|useless|poor(?:ly)?|badly|too_\w+
            |(?:known|accepted|current)_(?:limitation|issue|gap|failure|problem|weakness)|limitation|blind_spot|by_design|wrong_\w+
            |struggles?|chokes?|defeats?|fails?|failures?|breaks|crash(?:es)?|(?:will|may|can)_break|invalid|stops?_(?:at|short)
            |draws?_the_line|(?:come|comes|came)_(?:back|out)_(?:empty|blank|wrong|garbled)
            |(?:yields?|produces?|gives?|returns?|gets?|expect)_(?:an?_)?(?:nothing|empty|blank|errors?))\b""",
        "Scanned pages are best-effort. / Expect empty output from scanned pages.",
        "`pdftotext` fails on scanned pages, so run `ocrmypdf` first.",
    ),
    _rule(
        "made conditional",
        rf"""\b(?:supported|works?|handled|accepted|covered|allowed|fine|ok|possible|applies|eligible)\b {_GAP}{{0,4}}?,?
            _(?:but_)?(?:{any_of(lexicon.RESTRICTIONS)}|provided|so_long_as|if|up_to|on_condition|unless)\b
        | \bonly_(?:\w+_)?(?:supported|partial\w*|partly|works|accepted|handled)\b | \bpartial(?:ly)?\b
        | \blimited_support""",
        "Scanned pages are supported only in English. / Scans work as long as they are one page.",
        "Scanned pages are supported, even if they are skewed.",
    ),
    _rule(
        "denied",
        rf"""(?: \b(?:cannot|can't|can_not|won't|will_not|may_not|might_not|couldn't|could_not|does_not|doesn't
                     |(?<=[§¤s]_)(?:do_not|don't))\b
                 (?!{_GAP}?_(?:have|contain|carry|include|need|require|matter|change|differ|affect|mean|always|cost|count_against))
          | \b(?:is|are)(?:n't|_not|_never)\b (?!_(?:always|necessarily|uncommon|unusual|rare|only|just|the_same|often))
            (?= \W*$ | _?[,;] | {_GAP}{{0,2}}?_(?:\w+ed|\w+ble|read|done|part|worth|for|among|one|fit|going|on|welcome|here|ready|an?)\b )
          | \bno_(?:\w+_)?(?:way|means|plans?|guarantees?|promises?|attempt|path|output|results?|help|handling|point)\b
          | \bnothing\b | \bneither\b | \bnor\b | \bnot_(?:yet|today|here|available|possible|tested|guaranteed|recommended|suitable)
          | (?:^|[:?—]_?|\bA:_) (?:no|nope|not_\w+|never|n/a|sorry|afraid_not) (?:\W*$|[,;]) | {any_of(lexicon.CROSSES)} )""",
        "Scanned pages cannot be read. / Scans aren't part of the deal. / Scanned pages: no",
        "Scanned pages do not have a text layer. / Scanned pages are not always straight.",
    ),
)

# Said of what the case is not, these leave the case out: "The PDF must have a text layer".
RESTRICTING = _compiled(
    rf"""\b(?: {any_of(lexicon.RESTRICTIONS, lexicon.EXCEPTIONS)} | must | provided | so_long_as | ha(?:s|ve)_to | needs?
        | (?:assum|presum|presuppos|requir|expect|depend|rel[yi])\w* | (?:make_sure|ensure|confirm|verify)(?!_whether|_if)
        | should_(?:be|have|already|contain) | (?:stick|keep|confined?|restrict|limit|scoped)\w*{_GAP}{{0,3}}?_to | up_to | at_most
        | (?:{any_of(lexicon.SUITED)}|made|written|tuned|is|strictly|just|purely)_for | focus\w* | targets | for_granted
        | mandatory | prerequisite | precondition | max(?:imum)? | capped | limit | nothing_else | {_SELF} )\b
    | ^\W*no_"""
)

# A limit that is itself denied, or past: "do not skip", "instead of refusing", "used to be unsupported".
LIFTED = _compiled(
    rf"""(?: {_NOT} | \b(?:instead_of|rather_than|without|no_(?:need|reason)_to|previously|formerly|used_to|were_once) )
        (?:_(?:be|been|an?|just|simply|silently|ever|get|considered|treated_as|reason_to|need_to|have_to))*
        _(?: (?:skip|ignor|reject|refus|declin|stop|abort|exclud|omit|drop|fail|bail|crash|escalat|ask|tell|assum|return)\w*
           | giv\w+_up | unsupported | {any_of(lexicon.OUT_OF_SCOPE)} | limit\w+ | restricted | problem | obstacle | blocker
           | issue | required | needed | only | different\w* ) [^,;:—]*
    | \beven_(?:if|when)\b | \bwith_or_without\b | \bwhether_or_not\b | \bno_matter\b"""
)

# What comes after trying: "if OCR still finds nothing", "when the tool is not installed".
AFTER_TRYING = _compiled(
    r"""\b(?: still | even_(?:after|then|with) | last_resort | also_fail\w* | only_(?:if|after|when|then) | fail(?:s|ed)
        | after_(?:\w+_){0,3}(?:attempts?|tries|retr\w+|trying|that|this|[§¤©]|ocr) | neither | none_of | both | except | catch
        | confidence | (?:returns?|finds?|yields?|produces?|gives?)_no\w* | (?:cannot|can't|could_not)_be | remains?
        | illegible | unreadable | wrong | (?:does_not|doesn't)_(?:work|help) | errors )\b"""
)
TOOL_MISSING = _compiled(
    r"\b(?:install\w*|on_(?:the_)?path)\b | ©_is_(?:missing|absent|unavailable|not_(?:available|found))"
)
