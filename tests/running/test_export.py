import os

from workbench.running.export import Export, ExportedFile


def link(target):
    return ExportedFile(os.fsencode(target).__bytes__, "link")


def test_nothing_in_a_tree_leads_out_of_its_export(tmp_path):
    (outside := tmp_path / "outside").mkdir()
    plain = ExportedFile(lambda: b"text")
    files = {
        "away": link(outside),
        "away/planted": plain,
        "../outside/planted": plain,
        ".git/config": plain,
        "up": link("../outside"),
        "here": link("."),
        "by-way-of": link("here/../outside"),
        "alias": link("run.sh"),
        "run.sh": ExportedFile(lambda: b"true", "executable"),
    }
    Export(files).copy(work := tmp_path / "work")
    assert not list(outside.iterdir())
    assert sorted(os.listdir(work)) == ["alias", "away", "here", "run.sh"]
    assert os.access(work / "alias", os.X_OK) and not (work / "away").is_symlink()


def test_one_folder_without_some_files(tmp_path):
    Export.of({"a/keep": b"", "a/answers": b"", "ab/other": b""}).copy(tmp_path, "a", without={"a/answers"})
    assert os.listdir(tmp_path) == ["keep"]
