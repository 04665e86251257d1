"""A quick test that spares most instructions a close reading."""

from functools import lru_cache

from workbench.scope.prose import form

# Outside the sections on scope, a clause needs a lead-in or must speak of a skill. Every alternative starts
# with a literal, which lets the engine skip ahead. A line may wrap in the middle of a phrase.
_CUE = form(r"""
      not~(?:for|use~(?:for|when|if|this|it)|trigger|supported\W{0,3}$|supported:|suit|designed|intended|ideal|to~use|in~scope|covered)
    | n['’]t~(?:use~(?:for|when|if|this|it)|own) | not_for | unsupported\W{0,2}: | out.of.scope\W{0,3}(?::|$) | non-goal
    | pre-?(?:requisite|condition)s?\W{0,3}(?::|$) | requires\W{0,2}: | requirements\W{0,2}: | limitations\W{0,2}:
    | instead~(?:for|when|if)\W{0,3}(?::|$) | elsewhere~(?:when|for|if) | skip~(?:this|when|if) | avoid~(?:this|when|if)
    | use~this | outside~this | this$ | scope~of~this
    | skill(?: (?<=this~skill)(?:$|~(?:is~?n|do|can|should|must|will|only|works|requires|assumes|\w{1,20}ly~|for|when|if))
             | (?<=^skill) | .{0,70}instead | (?<=this~skill)\W{0,2}$ )
    | instead.{0,80}skill | stop.{0,80}skill
""")


def may_bear_on_scope(text: str) -> bool:
    return any(map(_has_cue, text.split("\n")))


@lru_cache(maxsize=8192)
def _has_cue(line: str) -> bool:
    return _CUE.search(line.lower().replace("**", "")) is not None
