import pytest

from workbench.evals.paths import companions, material_role, readers_of
from workbench.evals.same_material import same_material

GRADER = (
    'import re\n\nLIMIT = 3\n\ndef grade(output):\n    return all(re.search("salt", o) for o in output)\n'
)
SCRIPT = 'import { a } from "./a";\nexport const grade = (out) => { return a(out, { "min": 3 }); };\n'


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("grade.py", GRADER, '"""Grades."""\n# Why.\n' + GRADER.replace('"', "'").replace("    ", "\t")),
        ("grade.py", GRADER, GRADER + "import json\ndef grade_jam(output):\n    return json.loads(output)\n"),
        ("grade.py", GRADER, GRADER + 'JAM = re.compile("jam")\n'),
        ("grade.py", "import os\n" + GRADER, GRADER),
        (
            "grade.py",
            "@check('a')\ndef a(): pass\n",
            "@check('a')\ndef a(): pass\n@check('b')\ndef b(): pass\n",
        ),
        (
            "grade.ts",
            SCRIPT,
            "// Why.\nimport {a} from './a'\nexport const grade = out => {\n return a(out, {min: 3,})\n}",
        ),
        ("grade.ts", SCRIPT, SCRIPT + "export function other(x: string) { return x; }\n"),
        ("config.json", '{"a": 1, "b": 2}', '{\n"b": 2,\n"a": 1}'),
        ("config.yaml", "a: 1\n", "# Why.\na:   1\n"),
        ("pytest.toml", "a = 1\n", "# Why.\na=1\n"),
        ("check.sh", "grep salt out\n", "# Why.\n\n  grep salt out\n"),
        ("rubric.md", "Doubles the salt", "doubles the salt.\n"),
        ("evals/files/a.csv", "a,b\n1,2\n", "a,b\r\n1,2"),
    ],
)
def test_edits_that_change_no_verdict(path, old, new):
    assert same_material(path, old.encode(), new.encode())


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("grade.py", GRADER, GRADER.replace("all(", "any(")),
        ("grade.py", GRADER, GRADER.replace("salt", "Salt")),
        ("grade.py", GRADER, GRADER + "def grade(output):\n    return True\n"),
        ("grade.py", GRADER, GRADER + "def all(items):\n    return True\n"),
        ("grade.py", GRADER, GRADER + "from lenient import *\n"),
        ("grade.py", GRADER, GRADER + "import lenient\n"),
        ("grade.py", GRADER, GRADER + "re.search = print\n"),
        ("grade.py", GRADER, GRADER + "_ = setattr(re, 'search', print)\n"),
        ("grade.py", GRADER, GRADER + "def broken(:\n"),
        ("grade.py", GRADER, GRADER.replace("LIMIT = 3", "")),
        (
            "grade.py",
            "@check('a')\ndef a(): pass\n",
            "@check('a')\ndef a(): pass\n@check('a')\ndef b(): pass\n",
        ),
        ("conftest.py", "", "def pytest_collection_modifyitems(items):\n    items.clear()\n"),
        ("conftest.py", "", "@fixture(autouse=True)\ndef quiet():\n    skip()\n"),
        ("grade.ts", SCRIPT, SCRIPT.replace("3", "2")),
        ("grade.ts", SCRIPT, SCRIPT.replace("return ", "return\n")),
        ("grade.ts", SCRIPT, SCRIPT + "const _ = jest.retryTimes(5);\n"),
        ("config.json", '{"a": 1}', '{"a": true}'),
        ("check.sh", "#!/bin/sh -e\nfalse\n", "#!/bin/sh\nfalse\n"),
        ("evals/files/buggy.py", "x = 1\n", "x = 1  # the fault is here\n"),
        ("evals/files/a.pdf", "\0\r", "\0\n"),
    ],
)
def test_edits_that_may(path, old, new):
    assert not same_material(path, old.encode(), new.encode())


@pytest.mark.parametrize(
    ("role", "names"),
    [
        ("grader", "grade.py soup_judge.ts check_salt.sh graders/tone.md rubric.md"),
        ("settings", "conftest.py jest.config.mjs eval-config.yaml promptfooconfig.yaml"),
        ("fixture", "files/a.pdf fixtures/app/README.md fixtures/test_a.py"),
        (None, "README.md notes.txt results/score.py iteration-2/grading.json test_checks.py plot.py"),
    ],
)
def test_the_role_of_a_file_beside_a_suite(role, names):
    assert {material_role(f"recipes/evals/{name}") for name in names.split()} == {role}


@pytest.mark.parametrize(
    ("case", "others"),
    [
        ("evals/soup/prompt.md", ["evals/soup/case.yaml", "evals/soup/graders/salt.md"]),
        ("evals/soup/criteria.json", ["evals/soup/task.md", "evals/soup/scenario.json"]),
        ("evals/recipes/tasks/soup.yaml", ["evals/recipes/eval.yaml"]),
    ],
)
def test_a_case_is_read_again_when_a_companion_changes(case, others):
    def files_in(folder):
        return [path for path in (case, *others) if path.rpartition("/")[0] == folder]

    assert list(companions(case, files_in)) == others
    assert all(case in readers_of(other, files_in) for other in others)
