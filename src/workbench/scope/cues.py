"""A quick test that spares most instructions a close reading."""

from functools import lru_cache

from workbench.scope.prose import form

# Outside the sections on scope, a clause needs a lead-in or must speak of a skill. A line may wrap in
# the middle of "this skill".
_CUE = form(r"""
      not~(?:for|use~(?:for|when|if|this|it)|trigger|suit|designed|intended|ideal|to~use|in~scope|cover)
    | n['’]t~(?:use~(?:for|when|if|this|it)|own) | not_for | non-goal
    | (?:supported|out.of.scope|pre-?(?:requisite|condition)s?|instead~(?:for|when|if))\W{0,3}(?::|$)
    | require(?:s|ments)\W{0,2}: | elsewhere~(?:when|for|if)
    | (?:use|skip|avoid|ignore|outside|scope~(?:of|for)|not)~this | this$
    | skill(?: (?<=this~skill)
               (?:\W{0,2}$|~(?:\||is~?n|do|won|can|should|must|will|works|requires|assumes|\w{1,20}ly~))
             | (?<=^skill) | .{0,70}instead )
    | instead.{0,80}skill | stop.{0,80}skill | if~(?:the~)?(?:user|task|request).{0,200}instead
""")
# Every cue has one of these, and looking for them costs far less than the pattern.
_FRAGMENTS = (
    *("this", "skill", "instead", "scope", "requi", "condition", "supported", "elsewhere", "non-goal"),
    *(
        "not_for",
        "not for",
        "t use ",
        "t own",
        "not tri",
        "not suit",
        "not des",
        "not i",
        "not to",
        "not cov",
    ),
)


def may_bear_on_scope(text: str) -> bool:
    return any(map(_has_cue, text.split("\n")))


@lru_cache(maxsize=8192)
def _has_cue(line: str) -> bool:
    line = line.lower().replace("**", "")
    return any(map(line.__contains__, _FRAGMENTS)) and _CUE.search(line) is not None
