"""The ways to speak of a failing case, without handling it, that give nothing up.

Whatever a change says of the case in some other way is taken for a limit. Examples run as tests.
"""

from workbench.analysis.matching.passages.parts import phrases
from workbench.analysis.matching.passages.rule import PassageRule

CLAIM = PassageRule(
    "claim",
    """
    is|are|be|been <adverb>? supported|handled|covered|accepted|fine|welcome|in_scope|fixed|resolved|included
    now *s|work ; work|works well|fine|too|$ ; , yes|supported|✓ $ ; as well $
    ^|<self>|also <adverb>? can|supports|support|handles|handle|covers|cover|accepts|works_on|works_with !not
    use this|it? skill? for|when|on ; add*|improve*|fix*|better ... support|handling
    <not> guess*|lose*|modif*|alter*|invent*|need*|require*
    """,
    examples=("Scanned pages are now supported.", "This skill also handles scans."),
    counter_examples=("This skill keeps its distance from scans.",),
)

HARMLESS = (
    CLAIM,
    PassageRule(
        "rule of the work",
        """
        ^|, <adverb>? <do-not>|avoid|only
        must|should|need|needs|require*|call*_for !go|be_sent|wait
        <opening> check|verify|confirm|ensure|make_sure|see|wait|remember|be|beware|consider|watch|note|expect
        <opening> report|mention|warn|flag|mark|log|state|cite|say|explain|skip|ignore|stop|omit !!not|no
        ask|tell|say|explain <user>? which|what|whether|if|how|when|for_it|about|to_confirm|to_check|to_review
        tell|let <user> know? that? !!not|no|<self> ; can be !done
        """,
        examples=("Never guess a figure on a scanned page.", "Check whether the pages are scanned."),
        counter_examples=("Scanned pages should go to the mailroom.",),
    ),
    PassageRule(
        "pointer",
        "© ; see|example*|sample*|e_g|thanks|described|documented|explained|section|guide|fixture*",
        examples=("A sample scan is in `files/`.",),
        counter_examples=("Scans were pulled from the menu.",),
    ),
    PassageRule(
        "fact",
        """
        often|usual*|common*|typical*|frequent*|sometimes|mostly|generally|normally|tend*|popular|default|rare*
        ^ most|many|some|about ; <be> about|around|roughly ; vary|varies|differ*|longer|slower|larger|*er_than
        has|have|contain*|store*|hold*|use|uses|carr*|lack*|consist*|look|looks !to|been|never|no_place
        come|comes|arrive* from|in|as|with ; mean|means|called|known_as|stands_for|refers_to|defined|such_as
        <be> written|made|found|seen|known|kept_in|built ; *ed like ; not always|necessarily
        does|do not * the|a|an|its ; ^ a|an * *? *? is a|an|the|named
        """,
        examples=("Scanned contracts are common in law firms.", "Scanned pages have no text layer."),
        counter_examples=("Scanned pages remain an open problem.",),
    ),
)

# Legal notices deny things about the very products that cases name, and give nothing up.
NOTICE = phrases("<not> affiliated|endorsed|sponsored ; trademark|trademarks of ; without|no warranty")

# A sentence that sets the case beside the skill itself is about scope, so only a claim is harmless there.
ABOUT_THE_SKILL = phrases("<self> ; here $")

# A limit is said with a negation or a verb of little meaning: "is a job for", "stays shut", "was put aside".
# A sentence with any other verb describes the world: "scans arrive by fax", "scans are filed by year".
MAY_LIMIT = phrases(
    """
    <not>|no|none|little|instead|rather|<user>|beyond|outside|exceed* ; ^ §|¤ §|¤? §|¤? $|,
    fall*|go|goes|sit|sits|lie|lies|belong*|end|ends|will|would ; ^ * §|¤ §|¤? $
    <be> <adverb>? !*ed|*ly|§|the_best|the_most
    <be> <adverb>? un*ed|de*ed|pulled|passed|turned|pushed|closed|considered|deemed|regarded
    """
)
