from workbench.running.installation import installation


def program(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
    return path


def test_a_script_brings_its_environment_and_its_interpreter(tmp_path):
    python = program(tmp_path / "python/bin/python3")
    program(tmp_path / "python/lib/python3.11/os.py")
    script = program(tmp_path / "venv/bin/evals", f"#!{tmp_path}/venv/bin/python\n")
    (tmp_path / "venv/pyvenv.cfg").touch()
    (tmp_path / "venv/bin/python").symlink_to(python)
    assert installation(str(script)) == [tmp_path / "venv", tmp_path / "python"]


def test_a_program_in_the_home_folder_brings_nothing_beside_it(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    program(tmp_path / ".local/lib/python3.11/os.py")
    for path in (".local/bin/evals", "shims/evals"):
        assert installation(str(program(tmp_path / path))) == [tmp_path / path]


def test_a_word_that_is_no_program():
    assert installation("--verbose") == installation("tools/grade.py") == []
