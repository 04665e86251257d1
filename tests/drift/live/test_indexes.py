"""Reading the user's settings. No request is made."""

import pypi_simple
import pytest

from workbench.drift.live.indexes import NpmRegistries, PackageIndex, pip_indexes


def test_pip_takes_the_environment_then_the_users_file_then_the_default(monkeypatch, isolated_user, server):
    settings = isolated_user / "config/pip/pip.conf"
    settings.parent.mkdir(parents=True)
    settings.write_text(
        "[global]\nindex_url = http://a:b%21@one.test/s\nextra-index-url =\n  http://two.test\n"
    )
    assert [index.url for index in pip_indexes()] == [f"{server.url}/simple/", "http://two.test/"]
    monkeypatch.delenv("PIP_INDEX_URL")
    assert pip_indexes()[0] == PackageIndex("http://one.test/s/", "Basic YTpiIQ==")
    settings.write_text("not a settings file")
    assert pip_indexes() == [PackageIndex(pypi_simple.PYPI_SIMPLE_ENDPOINT)]


def test_npm_scopes_and_tokens(monkeypatch, isolated_user, server):
    monkeypatch.setenv("TOKEN", "secret")
    (isolated_user / ".npmrc").write_text("@q:registry=http://q.test/n\n//q.test/:_authToken=${TOKEN}\n")
    assert NpmRegistries().of("@q/core") == PackageIndex("http://q.test/n/", "Bearer secret")
    assert NpmRegistries().of("quill") == PackageIndex(f"{server.url}/npm/")


@pytest.mark.parametrize(
    ("lines", "authorization"),
    [
        ("//q.test/n/:_auth=YTpi", "Basic YTpi"),
        ("//q.test/n:_auth=YTpi", "Basic YTpi"),
        ("_auth=YTpi", "Basic YTpi"),
        ("//q.test/:username=a\n//q.test/:_password=Yg==", "Basic YTpi"),
        ("//q.test/:_authToken=far\n//q.test/n/:_auth=YTpi", "Basic YTpi"),
        ("//q.test/:_authToken=t\n//q.test/:_auth=YTpi", "Bearer t"),
        ("//q.test/other/:_auth=YTpi\n//q.tes:_auth=YTpi", None),
        ("//q.test/:username=a\n//q.test/:_password=Y", None),
    ],
)
def test_npm_credentials_go_only_to_their_registry(monkeypatch, isolated_user, lines, authorization):
    monkeypatch.delenv("NPM_CONFIG_REGISTRY")
    (isolated_user / ".npmrc").write_text(f"registry=http://q.test/n/\n@z:registry=http://z.test/\n{lines}\n")
    assert NpmRegistries().of("quill").authorization == authorization
    assert NpmRegistries().of("@z/core").authorization is None


def test_npm_is_asked_for_its_default_away_from_the_project(monkeypatch, tmp_path):
    program = tmp_path / "npm"
    program.write_text("#!/bin/sh\n[ -e .npmrc ] && echo http://project.test || echo http://default.test\n")
    (tmp_path / ".npmrc").write_text("registry=http://project.test\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("NPM_CONFIG_REGISTRY")
    assert NpmRegistries().of("quill") is None
    program.chmod(0o755)
    assert NpmRegistries().of("quill") == PackageIndex("http://default.test/")
