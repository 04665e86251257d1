"""Overrides: one on a skill and gap, one extension, and never a third."""

from typing import Literal

from msgspec import Struct

from workbench.model.review import Commitment, Signed
from workbench.review.basis import ReviewBasis
from workbench.review.repeats import Precedents, has_new_evidence, last_day, restates

THIRD_REFUSED = (
    "this gap has had two overrides, so a third is refused and its condition stands unresolved: "
    "meet the exit condition, or decide by roadmap, exemption or rejection"
)


class _Turn(Struct, frozen=True):
    """An override's turn among those on its gap."""

    role: Literal["first", "extension", "stacked", "invalid"]
    original: Signed  # itself, or the override that it signs again after an edit
    earlier: tuple[Signed, ...] = ()
    fault: str = ""


def overrides(basis: ReviewBasis) -> list[Commitment]:
    turns = _turns(basis)
    followers: dict[str, list[Signed]] = {}
    for signed in basis.ledger.of_kind("override"):
        turn = turns[signed.id]
        for earlier in turn.earlier if turn.role in ("extension", "stacked") else ():
            followers.setdefault(earlier.id, []).append(signed)
    return [
        _judge(basis, signed, turns, followers.get(turns[signed.id].original.id, []))
        for signed in basis.ledger.of_kind("override")
    ]


def counted_overrides(basis: ReviewBasis) -> Precedents:
    """Those that use up a gap's allowance of two."""
    turns = _turns(basis).values()
    originals = {turn.original.id: turn.original for turn in turns if turn.role != "invalid"}
    return Precedents(basis.index, originals.values())


def _turns(basis: ReviewBasis) -> dict[str, _Turn]:
    precedents = Precedents(basis.index)
    turns: dict[str, _Turn] = {}
    for signed in basis.ledger.used("override"):
        earlier = precedents.of(signed.about)
        if restated := next((each for each in reversed(earlier) if restates(signed, each)), None):
            turns[signed.id] = turns[restated.id]
            continue
        turn = turns[signed.id] = _turn(signed, tuple(earlier), turns)
        if turn.role != "invalid":
            precedents.add(signed)
    return turns


def _turn(signed: Signed, earlier: tuple[Signed, ...], turns: dict[str, _Turn]) -> _Turn:
    named = turns.get(signed.record.fields.get("extends", ""))
    if not earlier:
        if "extends" in signed.record.fields:
            return _Turn("invalid", signed, fault="extends names no override on this skill and gap")
        return _Turn("first", signed)
    if any(turns[each.id].role != "first" for each in earlier):
        return _Turn("stacked", signed, earlier, THIRD_REFUSED)
    if named is None or named.original not in earlier:
        first = earlier[0].short_id
        fault = f"override {first} already covers this gap: a second needs new evidence and --extends {first}"
        return _Turn("stacked", signed, earlier, fault)
    if not has_new_evidence(signed, earlier):
        return _Turn("invalid", signed, earlier, "evidence repeats the first override's; it must be new")
    return _Turn("extension", signed, earlier)


def _judge(basis: ReviewBasis, signed: Signed, turns: dict[str, _Turn], later: list[Signed]) -> Commitment:
    turn = turns[signed.id]
    related = tuple(each.id for each in (*turn.earlier, *later))
    if turn.role == "invalid" or turn.role == "stacked":
        return basis.commitment(signed, turn.role, turn.fault, related=related)
    if extension := next((each for each in later if turns[each.id].role == "extension"), None):
        detail = f"override {extension.short_id} extended it to {last_day(extension)}"
        holds = basis.today <= last_day(extension)
        return basis.commitment(signed, "extended", detail, holds=holds, related=related)
    if signed.id in basis.successors:
        return basis.replaced(signed)
    limit = last_day(signed)
    if basis.today > limit:
        if turn.role == "extension" or later:
            detail = f"it ended on {limit} and cannot be extended again"
            return basis.commitment(signed, "unresolved", detail, related=related)
        return basis.commitment(signed, "expired", f"it ended on {limit}", related=related)
    if later:
        detail = f"it runs until {limit}; override {later[0].short_id} on the same gap does not extend it"
        return basis.commitment(signed, "stacked", detail, holds=True, due=limit, related=related)
    return basis.commitment(signed, "live", f"it runs until {limit}", holds=True, due=limit, related=related)
