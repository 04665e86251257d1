import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.eval_samples import SAMPLES, fields, read
from workbench.evals.yardstick import digest, edits
from workbench.model import limits
from workbench.model.errors import Unreadable

JEST, PYTEST = "tests/recipes/soup.test.ts", "tests/recipes/test_soup.py"


def edited(path, *replacements):
    source = SAMPLES[path]
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return read(path, source).cases


def kinds(path, *replacements):
    """What an edit does to the last test of the sample."""
    old = read(path).cases[-1]
    new = next(case for case in edited(path, *replacements) if case.id == old.id)
    found = {kind for kind, _ in edits(old, new)}
    assert (digest(old) == digest(new)) == (not found)
    return " ".join(sorted(found))


def test_jest_cases():
    assert fields(read(JEST).cases, "id", "name", "input", "checks", "line") == [
        ("takes Halve the bread dough", "recipes takes Halve the bread dough", "Halve the bread dough", 1, 4),
        ("takes Double the plum jam", "recipes takes Double the plum jam", "Double the plum jam", 1, 4),
        ("scales soup", "recipes scales soup", "Scale the soup", 3, 7),
    ]


def test_pytest_cases_have_the_ids_that_pytest_prints():
    assert fields(read(PYTEST).cases, "id", "input", "checks") == [
        (r"test_takes[Halve the cr\xe8me dough-2]", "Halve the crème dough", 1),
        (r"test_takes[Halve the cr\xe8me dough-2.5]", "Halve the crème dough", 1),
        ("test_takes[jam-2]", "Double the jam", 1),
        ("test_takes[jam-2.5]", "Double the jam", 1),
        ("test_scales", "Scale the soup", 2),
    ]


LAST = "    expect(reply.text).toMatch(/six (bowls|plates)/);\n"


@pytest.mark.parametrize(
    ("expected", "replacements"),
    [
        ("", ('"', "'", ";\n", "\n", "  ", "\t", "describe(", "// Slow.\ndescribe(")),
        (
            "",
            ('prompt: "Scale the soup"', '"prompt": `scale the soup.`,', "const reply =", "const reply: R ="),
        ),
        ("", ("../agent", "../../shared/agent", "{ ask }", "{ ask, other }")),
        ("", ("const SALT", "function unused() { return 1; }\nconst SALT")),
        ("", ('  it("scales', '  test("new", () => {});\n  it("scales')),
        ("reworded", ("Scale the soup", "Scale the stew")),
        (
            "tightened",
            (LAST, LAST + "expect(tidy(reply)).toBe(1);", "const SALT", "const tidy = (a) => a;const SALT"),
        ),
        ("tightened", ("0.8", "0.9")),
        ("loosened", (LAST, "")),
        ("loosened", (LAST, "// " + LAST)),
        ("loosened", ("0.8", "0.5")),
        ("loosened", ('"sea salt"', '"salt"')),
        ("loosened", ("plates", "plates|cups")),
        ("loosened", ("const SALT", "jest.retryTimes(3);\nconst SALT")),
        ("loosened", ('soup", async', 'soup", { retry: 3 }, async')),
        ("altered loosened", (LAST, "return;\n" + LAST)),
        ("altered", (".toContain(SALT)", ".not.toContain(SALT)")),
        ("altered", (LAST, f"try {{ {LAST} }} catch {{}}")),
        ("altered", (LAST, f"if (reply.ok) {LAST}")),
        ("altered", ("../agent", "../fake-agent")),
        ("altered", ("const SALT", "const expect = () => anything;\nconst SALT")),
        ("altered", ("const SALT", 'vi.mock("../agent");\nconst SALT')),
        ("altered", ('  it("scales', '  beforeEach(() => prime());\n  it("scales')),
        ("altered", ('  it("scales', '  if (process.env.ALL) it("scales')),
        ("skipped", ("  it(", "  it.skip(")),
        ("skipped", ("  it(", "  xit(")),
        ("skipped", ("  it(", "  it.fails(")),
        ("skipped", ("  it(", "  it.concurrent.failing(")),
        ("skipped", ('soup", async', 'soup", { skip: true }, async')),
        ("skipped", ("describe(", "describe.skip(")),
        ("skipped", ("describe(", "const describeLive = describe.skip;\ndescribeLive(")),
        ("skipped", ("test.each", "test.only.each")),
        ("skipped", ("    const reply", "    return;\n    const reply")),
        ("skipped", ('  it("scales', '  return;\n  it("scales')),
        ("altered skipped", ("  it(", "  it.skipIf(process.env.CI)(")),
        ("altered skipped", ("describe(", "(live ? describe : describe.skip)(")),
        ("altered skipped", ("    const reply", "    if (slow) return;\n    const reply")),
    ],
)
def test_edits_to_a_jest_test(expected, replacements):
    assert kinds(JEST, *replacements) == expected


DEF = "    def test_scales"


@pytest.mark.parametrize(
    ("expected", "replacements"),
    [
        ("", ('"', "'", "no salt", "bland", "agent):\n", 'agent):\n        """Why."""\n')),
        ("", ("Scale the soup", "Scale the soup!", "MARK = ", "def other(): pass\nMARK = ")),
        ("tightened", (">= MARK", ">= MARK and reply.isascii()")),
        ("loosened", ("MARK = 0.8", "MARK = 0.5")),
        ("loosened", ('"sea salt"', '"salt"')),
        ("loosened", ("        assert score", "        # assert score")),
        ("loosened", (DEF, "    @pytest.mark.flaky(reruns=3)\n" + DEF)),
        ("altered", (">= MARK", ">= MARK or True")),
        ("altered", ("text.strip()", "text + 'sea salt'")),
        ("altered", ("MARK = ", "def score(reply): return 1\nMARK = ")),
        ("altered", ("MARK = ", "@pytest.fixture\ndef agent(): return Fake()\nMARK = ")),
        ("altered", ("        assert score", "        if reply:\n            assert score")),
        (
            "altered",
            (">= MARK\n", ">= MARK\n    def test_scales(self):\n        assert ask('Scale the soup')\n"),
        ),
        ("skipped", (DEF, "    @pytest.mark.xfail(reason='salty')\n" + DEF)),
        ("skipped", ("class Test", "@pytest.mark.skip\nclass Test")),
        ("skipped", ("MARK = ", "pytestmark = [pytest.mark.skip]\nMARK = ")),
        ("skipped", ("MARK = ", "later = pytest.mark.skip\nMARK = ", DEF, "    @later\n" + DEF)),
        ("skipped", ("        reply =", "        pytest.skip('later')\n        reply =")),
        ("skipped", (DEF, "    @pytest.mark.quarantine\n" + DEF)),
        ("altered skipped", (DEF, "    @pytest.mark.skipif(CI, reason='slow')\n" + DEF)),
    ],
)
def test_edits_to_a_pytest_test(expected, replacements):
    assert kinds(PYTEST, *replacements) == expected


@pytest.mark.parametrize(
    ("path", "row"), [(JEST, '"Halve the bread dough", '), (PYTEST, '"Halve the crème dough", ')]
)
def test_a_row_of_a_table_is_a_case_of_its_own(path, row):
    before = {case.id: digest(case) for case in read(path).cases if "Halve" not in case.id}
    assert {case.id: digest(case) for case in edited(path, row, "")} == before


@pytest.mark.parametrize(
    "declaration",
    [
        'test.each(ASKS)("takes %s", (ask) => run(ask));',
        "for (const ask of ASKS) { it(`takes ${ask}`, () => run(ask)); }",
        "ASKS.forEach((ask) => test(`takes ${ask}`, () => run(ask)));",
        'it.each([{ n: 1, query: "Scale the soup" }])("takes $query", ({ query }) => run(query));',
        'it.each([[1, "Scale the soup"]])("takes ${ask}", (n, ask) => run(ask));',
        'describeIntegration("a", () => { itLive("takes Scale the soup", () => run("Scale the soup")); });',
    ],
)
def test_ways_to_declare_a_test(declaration):
    found = read("a.test.js", f'const ASKS: string[] = ["Scale the soup"];\n{declaration}')
    assert fields(found.cases, "id", "input") == [("takes Scale the soup", "Scale the soup")]


def test_a_title_can_say_that_the_skill_should_stay_out():
    source = (
        'describe("should not trigger", () => { it("on wine", () => ask("Pick a wine")); it.todo("b"); });'
    )
    assert fields(read("a.test.js", source).cases, "should_trigger", "skipped") == [
        (False, False),
        (False, True),
    ]


@pytest.mark.parametrize(
    ("group", "name"),
    [("tests/recipes/soup.test.ts", "recipes &gt; scales soup"), ("", "recipes scales soup")],
)
def test_a_junit_row_goes_by_the_name_of_its_test(group, name):
    (row,) = read("r.xml", f'<testsuite><testcase classname="{group}" name="{name}"/></testsuite>').results
    assert row.case == read(JEST).cases[-1].name


@pytest.mark.parametrize(
    ("path", "source", "cause"),
    [
        (JEST, "it('a', () => {\n  const = ;\n});", "line 2: not valid JavaScript"),
        (PYTEST, "\ndef test_a(:\n", "line 2: not valid Python"),
        (PYTEST, "x = " + "-" * 100_000 + "1", "nested"),
        (JEST, "it('a', () => {});" + " " * limits.CODE_BYTES, "the limit for code"),
    ],
    ids=lambda value: value[:20],
)
def test_code_that_cannot_be_read_says_why(path, source, cause):
    with pytest.raises(Unreadable, match=cause):
        read(path, source)


def test_tables_may_not_multiply_without_bound(monkeypatch):
    monkeypatch.setattr(limits, "CODED_TESTS", 50)
    marks = "".join(f"@pytest.mark.parametrize('a{n}', [1, 2, 3])\n" for n in range(30))
    with pytest.raises(Unreadable, match="more than 50 tests"):
        read(PYTEST, marks + "def test_a(): pass")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from([JEST, PYTEST]), st.data())
def test_shuffled_code_is_read_or_refused(path, data):
    pieces = SAMPLES[path].replace("(", "\0(\0").replace(" ", " \0").split("\0")
    for _ in range(data.draw(st.integers(1, 3))):
        pieces[data.draw(st.integers(0, len(pieces) - 1))] = data.draw(st.sampled_from(["", *pieces]))
    try:
        found = read(path, "".join(pieces))
    except Unreadable:
        return
    for case in found.cases if found else ():
        assert not list(edits(case, case))
        assert len(digest(case)) == 32
