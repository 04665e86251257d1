"""The verbs that tell an instruction to handle an input from one that leaves it unhandled."""

from workbench.text import lexicon
from workbench.text.words import stem

# The ways to do nothing about an input are few, so they are listed. Every other verb handles it.
_IDLE = """
    abandon abort accept acknowledge admit advise alert apologise apologize ask assume avoid bail be
    bear believe beware bounce cancel caution cease check close confirm consider consult contact decline defer
    delegate deny direct disclaim discourage dismiss disregard do end ensure escalate exclude exit expect
    explain fail flag forget forward halt hand have hope ignore inform know leave let log mark mention note
    notify offer omit park point politely postpone punt quit recommend redirect refer refuse reject remember
    remind reply report request require respond return say see skip state steer stop suggest support tell
    terminate think verify wait walk warn
"""

# An imperative is mostly known by the article or pronoun after it. These are known without one.
_HANDLING = """
    add adjust align allocate anchor append apply assign attach authenticate average batch bind boost break
    bucket buffer build cache calculate call cap capture carry cast chain change choose chunk clamp clean
    clear clip clone coerce collapse collect combine compare compile compress compute concatenate configure
    connect convert copy correct count create crop cut declare decode decompress decrypt dedupe deduplicate
    define delete denoise derive deskew detect determine disable divide download downmix downsample draw emit
    enable encode enumerate escape estimate evaluate execute expand export extend extract fall feed fetch fill
    filter find fix flatten flip fold follow force format generate give group handle hash identify import
    include increase index infer insert inspect install interpolate iterate join keep label list load locate
    look loop lower make map mask match measure merge migrate mirror mount move multiply negate normalise
    normalize ocr open order pad page paginate parse partition pass patch pick pin pipe poll prefer prefix
    prepend preprocess preserve process prorate pull push put query quote raise rasterise rasterize read
    rebase rebuild recompute reconstruct record recurse reduce refresh register remove rename render repair
    repeat replace resample rescale reset resize resolve restore resume retry reverse rewrite rotate round run
    sample sanitise sanitize save scale scan search select send separate set sharpen shift slice sort split
    start store stream strip substitute subtract sum swap switch take tile tokenise tokenize trace track
    transcode transcribe transform translate traverse treat trim try turn unfold unlock unmerge unpack unwrap
    unzip update upgrade upload upscale use validate wrap write zoom
"""

IDLE = frozenset(_IDLE.split())
HANDLING = frozenset(_HANDLING.split())
HANDLING_STEMS = (frozenset(map(stem, HANDLING)) - {"scan", "pull", "use", "take"}) | {"fed", "ocr"}

# Words that speak of limits, or of doing the job at all. They are no part of the name of a class of input.
_OF_LIMITS = """
    able attempt available bother capable currently dropped eligible empty impossible likely longer never
    outside planned possible proceed reliable reliably remit scope sorry touch unable unavailable
    unfortunately unreliable unsupported whatsoever yet beyond anymore altogether entirely moment present
    limitation limited restricted
"""
FRAMING_STEMS = frozenset(
    stem(word) for word in (*_IDLE.split(), *_OF_LIMITS.split(), *lexicon.COVERING_VERBS, *lexicon.SUITED)
)
