"""Code as statements: its comments, its messages, and the guards at which it gives up.

The reading is by line and indentation, so it serves any language and survives a syntax error.
"""

import re
from collections.abc import Iterator

from workbench.analysis.matching.passages.frames import frame_of, innermost
from workbench.analysis.matching.passages.statement import TextStatement
from workbench.scope.sentences import mask, sentences

_PIECE = re.compile(
    r"""
      (?P<doc> \"\"\" .*? \"\"\" | ''' .*? ''' | (?<![^\s;{(]) /\* .*? (?:\*/|\Z) )
    | (?P<comment> (?: (?<!\S) (?:\#(?!!)|//|--[ ]) [^\n]*+ (?:\n[ \t]*+(?=\#|//|--[ ]))? )++ )
    | (?P<string> " (?:[^"\\\n]|\\.)*+ " | (?<!\w\w) ' (?:[^'\\\n]|\\.)*+ ' )
    """,
    re.VERBOSE | re.DOTALL,
)
_COMMENT_MARK = re.compile(r"\"\"\"|'''|/\*+|\*/|^[ \t]*(?:#+|//+|--|\*)", re.MULTILINE)
_CONDITION = re.compile(r"\W*(?:(?:else )?if|elif|unless|case|when|except|catch|rescue|else)\b")
_GIVING_UP = re.compile(
    r"""\b (?: raise | throw | die | panic! | abort | bail!? | exit | SystemExit | fatalf? | continue
             | skipping
             | return (?= \s* (?:None|null|nil|undefined|false|""|''|\[\]|\{\}|[1-9])? \s* (?:[;}]|$) )
             | return (?= .* (?:err|unsupported|skip) ) )
       (?!\w)""",
    re.IGNORECASE | re.VERBOSE,
)
_FILTER = re.compile(r"(?:&&| and ) *(?:!|not ).*\bcontinue\b")  # passes over what does not suit the input
_ASSERTION = re.compile(r"\s*assert\b")
_DOING = re.compile(r"\w\(|\w\s*=[^=]|^\s*(?:\$ )?[a-z][\w./-]+ +[-\w\"$./]")
_IDLE = re.compile(
    r"\s*(?:print|echo|printf|log\w*|console|warn\w*|sys\.std\w+"
    r"|def|fn|func|function|class|public|private|static|async|pub|import|from|pass|fi|esac)\b"
)
_LIST_NAME = re.compile(r"\s*(?:(?:const|let|var|export) +)*[\"']?([\w-]+)[\"']?\s*[:=]\s*(?:\w*\(?[\[({]|$)")
_SETTING = re.compile(r"""\w["']?\s*:\s*[\w"'\[]|^- |^return\b""")
_SYMBOLS = (
    (re.compile(r"!=+|\bnot in\b|\s-ne\b|!(?=\s*[\w(\[-])"), " no "),
    (re.compile(r"\bnot\b(?= \w)"), "no"),
    (re.compile(r"(?<=[a-z])(?=[A-Z])|[^\w<>]+|_"), " "),
)
_LONGEST_LINE = 500  # characters; a longer line is data


def script_statements(
    text: str, start: int = 0, end: int | None = None, within: tuple[int, int] | None = None
) -> Iterator[TextStatement]:
    """`within` is the block and section of the Markdown that holds the code."""
    source = text[start:end]
    code = _PIECE.sub(lambda piece: piece[0] if piece["string"] else re.sub(r"[^\n]", " ", piece[0]), source)
    comments = {piece.start(): piece[0] for piece in _PIECE.finditer(source) if not piece["string"]}
    enclosing: list[tuple[int, str]] = []  # the indentation and text of each line that is still open
    paragraph = offset = 0
    pending = sorted(comments, reverse=True)
    for line in code.split("\n"):
        if not source[offset : offset + len(line)].strip():
            paragraph = offset
        place = within or (start + paragraph, start + paragraph)
        while pending and pending[-1] <= offset + len(line):
            first = pending.pop()
            yield from _comment(comments[first], start + first, place)
        if (words := line.strip()) and len(line) <= _LONGEST_LINE:
            indent = len(line) - len(line.lstrip())
            enclosing = [each for each in enclosing if each[0] < indent]
            yield from _line(words, [each[1] for each in enclosing], start + offset + indent, place)
            enclosing.append((indent, words))
        offset += len(line) + 1


def _comment(raw: str, offset: int, place: tuple[int, int]) -> Iterator[TextStatement]:
    text = _COMMENT_MARK.sub(lambda mark: " " * len(mark[0]), raw)
    for start, end in sentences(mask(re.sub(r"\n(?![ \t]*(?:\n|- ))", " ", text))):
        yield TextStatement(
            offset + start, offset + end, " ".join(text[start:end].split()), "sentence", *place
        )


def _line(line: str, enclosing: list[str], start: int, place: tuple[int, int]) -> Iterator[TextStatement]:
    end = start + len(line)
    messages = [piece[0][1:-1] for piece in _PIECE.finditer(line) if piece["string"] and " " in piece[0]]
    bare = _PIECE.sub(lambda piece: '"message"' if " " in piece[0] else piece[0], line)
    named = _LIST_NAME.match(line) or (_LIST_NAME.match(enclosing[-1]) if enclosing else None)
    frame = frame_of(_worded(named[1])) if named else "plain"
    if frame in ("exclusion", "caveat"):
        yield TextStatement(start, end, _worded(line), "item", *place, "", innermost(frame))
    elif _ASSERTION.match(line):
        yield TextStatement(
            start, end, "; ".join([f"stop unless {_worded(bare)}", *messages]), "guard", *place
        )
    elif (gives_up := _GIVING_UP.search(bare)) and not _FILTER.search(bare):
        condition = bare[: gives_up.start()].strip() or _condition(enclosing)
        unless = "unless " * condition.endswith(("||", " or"))
        prose = ": ".join(filter(None, [unless + _worded(condition), *messages, "stop"]))
        yield TextStatement(start, end, prose, "guard", *place)
    elif _DOING.search(bare) and not _IDLE.match(bare) and not _CONDITION.match(bare) and bare[0] != '"':
        yield TextStatement(start, end, _worded(f"{_condition(enclosing)} {line}"), "work", *place)
    elif _SETTING.search(bare) and not _CONDITION.match(bare):
        prose = _worded(f"{''.join(enclosing[-1:])} {line}")
        yield TextStatement(start, end, prose, "setting", *place)
    else:
        yield from (
            TextStatement(start, end, message, "sentence", *place, _worded(_condition(enclosing)))
            for message in messages
        )


def _condition(enclosing: list[str]) -> str:
    return next((line for line in reversed(enclosing) if _CONDITION.match(line)), "")


def _worded(code: str) -> str:
    """`if not page.hasTextLayer:` reads "if no page has Text Layer"."""
    for symbol, words in _SYMBOLS:
        code = symbol.sub(words, code)
    return " ".join(code.split())
