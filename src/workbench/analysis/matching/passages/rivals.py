"""Kinds of input that rule each other out: a skill that is only for one is not for the others."""

from collections import defaultdict

from workbench.text.words import stem

# A line is one choice. Commas part its options, and the words of an option mean the same.
_CHOICES = """
    scanned photographed handwritten, digital typed printed searchable selectable
    english, spanish, french, german, italian, portuguese, dutch, polish, russian, turkish, arabic, \
        hebrew, hindi, chinese mandarin, japanese, korean, thai, vietnamese, swedish, greek
    utf unicode, ascii, latin, jis, cp1252, ebcdic
    linux ubuntu debian posix unix, macos mac, windows
    ios iphone, android
    usd dollar, eur euro, gbp sterling, jpy yen, chf, inr rupee
    postgres postgresql, mysql mariadb, sqlite, oracle, mongodb, mssql
    aws, azure, gcp
    github, gitlab, bitbucket
    npm, yarn, pnpm
    python, javascript typescript, java, ruby, rust, php, kotlin, swift, golang
    react, vue, angular, svelte
    jpeg jpg, png, heic, tiff, webp, gif, svg
    mp3, wav, flac, ogg
    json, xml, yaml, csv
    rest, graphql, grpc, soap
    ipv4, ipv6
    single, multiple multi several
    small short, large long huge
    flat, nested
    static, dynamic
    same, foreign different mixed
    constant fixed, variable
    stateless, stateful
    public, private
    local, remote
    domestic, international foreign overseas
    metric, imperial
    mono, stereo
    portrait upright, landscape rotated sideways
    clean clear, noisy blurry faded
    synchronous sync, asynchronous async
    comma, semicolon, tab
    plaintext, encrypted
    valid, malformed corrupt
"""


def _rivals() -> dict[str, frozenset[str]]:
    found: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
    for line in _CHOICES.splitlines():
        options = [frozenset(map(stem, option.split())) for option in line.split(",")]
        for option in options:
            for term in option:
                found[term] |= frozenset().union(*options) - option
    return dict(found)


_RIVALS = _rivals()


def rivals(term: str) -> frozenset[str]:
    source, _, target = term.partition("-to-")  # "left-to-right" rules out "right-to-left"
    return frozenset({stem(f"{target}-to-{source}")}) if target else _RIVALS.get(term, frozenset())
