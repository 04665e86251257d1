import json

import pytest

from workbench.cli.options import print_json, print_long_json


@pytest.mark.parametrize("count", [0, 1, 20, 45])
def test_a_long_list_is_printed_as_it_would_be_all_at_once(count, capsysbinary):
    items = [{"n": number, "rows": [[], ["\u202e"]]} for number in range(count)]
    around = {"note": '\n  "rows": [', "inner": {"rows": []}, "rows": [], "last": None}
    print_json(around | {"rows": items})
    whole = capsysbinary.readouterr().out
    print_long_json(around, "rows", iter(items))
    assert capsysbinary.readouterr().out == whole


def test_a_name_that_is_not_unicode_is_escaped(capsysbinary):
    items = [*map(str, range(30)), "caf\udce9"]
    print_long_json({"rows": []}, "rows", items)
    assert json.loads(capsysbinary.readouterr().out) == {"rows": items}
