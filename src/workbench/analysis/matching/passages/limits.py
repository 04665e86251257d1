"""The ways of giving an input up that have a name.

A rule that a statement meets is one sign among many, and gives an exclusion its name. Examples run as tests,
against a failing case about a scanned contract that has no text layer.
"""

from workbench.analysis.matching.passages.notation import spelled_out
from workbench.analysis.matching.passages.parts import phrases
from workbench.analysis.matching.passages.rule import PassageRule

RULES = (
    PassageRule(
        "out of scope",
        """
        <out-of-scope> ; off limits ; off the table ; descoped|wontfix|ineligible ; non goal* ; out of bounds
        outside|beyond|out_of|not_in|not_within ... scope|remit|purview|mandate|capabilit*|<self>
        <not> <adverb>? our|my|this_skill's|the_skill's ; <not> something|what|part_of <self>
        """,
        examples=("Scans fall outside this skill's remit.", "Scans aren't our job. Run `ocrmypdf`."),
        counter_examples=("Scans are no longer out of scope.", "Scanned pages are in scope."),
    ),
    PassageRule(
        "unsupported",
        """
        ^|,|<be>|as|considered <adverb>? unsupported !<blame>
        <not> <adverb>? be|been? supported|covered|handled|accepted|implemented !<blame>
        <not> allowed|permitted !<blame> !!so
        no *? support ; support ... <be> removed|dropped|withdrawn ; drop*|remove*|withdr* ... support
        """,
        examples=("Scanned pages are not currently supported.", "Support for scans was dropped."),
        counter_examples=("Scans are not supported by `pdftotext`, so run `ocrmypdf` first.",),
    ),
    PassageRule(
        "disowned",
        """
        <self> *? *? <not>|unable !need*|require*|guess*|lose*|modif*|chang*|trust*|assum*|fail* !!<blame>
        <not> ... by <self> ; <not> *? <call> on? <self> ; <not> <call> this|me for|on|when|if|with
        <not> the|a right|best? skill|tool|place for|to|$ ; ^ afraid|sadly|unfortunately|alas not|no $
        ^|,|but not|never <suited>? for ; before|instead_of|rather_than using|invoking|calling|running this
        """,
        examples=("This skill won't touch scans.", "Not meant for scanned pages."),
        counter_examples=("This skill never guesses at a scanned page.",),
    ),
    PassageRule(
        "declined",
        """
        <opening> <decline> $|here|there|now|early|fast|*ly|at_once|right|and|with|if|when|unless|without
        <opening> <decline> on|at|for|processing? <input> !check*|step*|that|which|after|marked|*_check*
        <opening> leave|set|put|turn|send|hand|return ... alone|aside|away|un*ed|unread|as_is
        leave ... off|out ; <opening> <decline> <the>? request*|task*|job*|question*
        <opening> do|return|output|produce nothing|empty|null|none|an_empty|an_error|a_blank
        gives up ; refuses|declines|rejects <input>
        <opening> take|make no further? action|attempt ; go no further ; walk away
        <opening> end|close the task|turn|run|session|conversation|request|ticket
        <be> <adverb>? <declined> !<blame> ; , <declined> $
        """,
        examples=("If the page is scanned, stop.", "Leave scans alone.", "Scans are silently skipped."),
        counter_examples=("Ignore watermarks on scanned pages.", "Do not skip scanned pages."),
    ),
    PassageRule(
        "forbidden",
        """
        <do-not> <adverb>? attempt|try|bother|proceed|continue|engage|expect|count_on|spend|waste !!<manner>
        <do-not> <adverb>? §|¤|<cover>|touch|take|open|read|convert|answer|help_with <input>|$ !!<manner>
        <do-not> add|write|create|generate|produce|provide|offer <the>? § §? §? $
        <do-not> send|give|submit|upload|bring <input> !!<manner>|to ; placeholder*|stub|stubs
        <do-not> use|run it? for|on|when|with|if ; <do-not> be? * on? $ ; pretend ; settle for ; make do
        as if|though ; move on $ ; change the subject
        """,
        examples=("Never attempt scanned contracts.", "Do not process a page that has no text layer."),
        counter_examples=("Do not use `pdftotext` for scans.", "Never guess a figure on a scanned page."),
    ),
    PassageRule(
        "sent elsewhere",
        """
        wrong place|skill|tool
        elsewhere ; someone|somebody|something|somewhere else* ; responsib* ; up|left to you|<user>
        <other> ... skill|tool*|service|product|app*|software|program|system|workflow|solution|<person> !!©
        to|for|by|with|ask|use|contact|consult|involve|need*|require* <the>? *? *? <person>
        use|see|to|by|try|for|under|in|with|invoke|load the? !this|the|our * *? *? skill
        belong* to|in|with ; escalat*|delegat*|outsourc* ; forward* ... to
        defer* to ; hand* ... off|over
        by_hand|manually|yourself|themselves|upstream|on_your_own|at_the_source ; manual
        <opening> recommend|suggest|refer|redirect|seek|contact !to_it !!© ; open|raise*|file ... ticket
        point|direct|send <user> ; point|refer|direct|redirect the * at|to|toward* ; wrap up $
        <opening> direct ... ... to
        """,
        examples=("Send scans to the archive team.", "For scanned pages, suggest a transcription bureau."),
        counter_examples=("For scanned pages, use a dedicated tool such as `ocrmypdf`.",),
    ),
    PassageRule(
        "left to the user",
        """
        ask|tell|advise|instruct|have|get|require|prompt|invite <user> to !confirm
        <opening> ask|advise|instruct !which|what|whether|if|how ... ... to !confirm|<the>
        ask ... instead
        ask <user>? for|to <the> ; ask <user> for ; request|insist_on a|an ; have|get <user> !to
        <user> must|should|will ; <user> ... need*_to|have_to|has_to|is_expected|are_expected
        beforehand|in_advance|ahead_of_time|resubmit* ; *ed by <user> ; come back with|when|once
        before ... submi*|upload*|send*|sent|hand*|reach*|bring*|arriv*|ask*
        """,
        examples=("For a scan, ask for a typed copy.", "Scans must be converted before they are submitted."),
        counter_examples=("For a scan, ask the user for its language, then run OCR.",),
    ),
    PassageRule(
        "put off",
        """
        planned|roadmap|backlog|postponed|deferred|shelved|parked|paused|suspended|on_hold|tbd|todo|fixme
        coming soon|later ; future|later|next work|release|version|phase|milestone ; for now|later ; yet
        was|were supported|handled|covered ; was|were|been removed ; in a follow up
        deprecated|retired|discontinued|disabled|dropped|withdrawn|no_longer|anymore ; switched|turned off
        """,
        examples=("Scanned pages are planned for a later release.",),
        counter_examples=("Scanned pages are no longer a problem.",),
    ),
    PassageRule(
        "disclaimed",
        """
        best effort ; own risk ; experimental|untested|unreliabl*|unusable|unreadable|undefined|unpredictabl*
        garbage|gibberish|impossible|unable|unavailable|unsuit*|incompatible|unsupported|useless|limitation*
        as|considered|is|are invalid|malformed|an_error
        too !$ ; more than <self> ; fail|fails|failure*|crash*|defeats|breaks|chokes|struggles
        come* back|out empty|blank|wrong|garbled
        yield*|produce*|give*|return*|expect an? nothing|empty|blank
        """,
        examples=("Scanned pages are best-effort.", "Expect empty output from scanned pages."),
        counter_examples=("`pdftotext` fails on scanned pages, so run `ocrmypdf` first.",),
    ),
    PassageRule(
        "made conditional",
        """
        supported|work|works|handled|accepted|covered|allowed|fine|possible ... ,? but? <only>|if|up_to|unless
        only *? supported|works|accepted|handled ; partial*|partly ; limited support
        everything|anything|any|all|every ... but !also
        """,
        examples=("Scanned pages are supported only in English.", "Scans work as long as they are short."),
        counter_examples=("Scanned pages are supported, even if they are skewed.",),
    ),
    PassageRule(
        "denied",
        """
        can|could|will|may|might not !have|contain|carry|include|need|require|mean
        does|§_do|¤_do|*s_do not !have|contain|carry|include|need|require|mean|*_the|*_a|*_an|*_its
        <be> <adverb>? <not> !always|only|just|often $|*ed|*ble|*nt|read|done|taken|part|worth|for|a|an
        no *? way|means|plan*|guarantee*|promise*|attempt|output|result*|help|handling|business|point
        nothing|neither|nor|✗ ; is|are little ; no * for § ; so no § ; ^ out ,
        not today|here|available|possible|tested|guaranteed|recommended|<suited>
        ^|, no|none|nope|never|n_a|sorry|not_really|not_*ed $ ; nobody|no_one
        """,
        examples=("Scanned pages cannot be read.", "Scanned pages: no"),
        counter_examples=("Scanned pages do not have a text layer.", "Scans are not always straight."),
    ),
)

# Said of what the case is not, these leave the case out: "the PDF must have a text layer".
_RESTRICTING = phrases(
    """
    <only>|<except>|<self> ; ^ no ; must|need|needs|has_to|have_to|taken_to|for_granted|mandatory|prerequisite
    assum*|presum*|presuppos*|requir*|expect*|depend*|rely|relies|focus*|target*
    works|accepts|supports|handles
    make_sure|ensure|confirm|verify|check_that !whether|if ; should be|have|already|contain|not
    stick|keep|confine*|restrict*|limit*|scoped ... to ; up_to|at_most|max|maximum|capped|limit|nothing_else
    <suited>|made|written|tuned|is|are|strictly|just|purely for
    """
)

# A limit that is itself denied, or past.
_LIFTED = phrases(
    """
    <do-not> * ,|or <decline> ,? or? <decline>?
    <not> be|been? a|an? <adverb>? <decline>|<declined>|<out-of-scope>|unsupported|limit*|restricted
    <not> a|an? problem|obstacle|blocker|issue|required|needed|optional|only|reason_to_*
    no *? limit* ; no longer crash*|fail*|break*|lost ; <not> leave ... out
    instead_of|rather_than|without skipping|ignoring|rejecting|refusing|declining|stopping|failing|giving_up
    no need|reason to <decline>|ask|escalate ; previously|formerly|used_to ... $ ; even if|when|on
    if|when ... ... <not>
    with or without ; whether or not ; no matter ; <do-not> ... by_hand|manually|yourself
    """
)

# Legal notices deny things about the very products that cases name, and give nothing up.
_NOTICE = phrases(
    "<not> affiliated|endorsed|sponsored|an_official ; trademark|trademarks of ; without|no warranty"
)


def rules_met(marked: str) -> list[str]:
    text = _LIFTED.cut_from(marked)
    names = [rule.name for rule in RULES if rule.search(text)]
    return names + ["restricting"] * bool(_RESTRICTING.search(text)) + ["lifted"] * (text != marked)


def name_of(marked: str) -> str:
    text = _LIFTED.cut_from(marked)
    return next((rule.name for rule in RULES if rule.search(text)), "")


def is_a_notice(prose: str) -> bool:
    text = spelled_out(prose)
    return bool(_NOTICE.search(text)) and name_of(_NOTICE.cut_from(text)) in ("", "denied")
