import json
import ssl
import threading

import pytest
import trustme
from click.testing import CliRunner

from workbench.cli.main import workbench
from workbench.drift.live import client, connection
from workbench.drift.live.check import check_live
from workbench.drift.sources import SkillFile
from workbench.model.drift import LiveOptions
from workbench.model.places import cache_folder

OK = (200, {}, "")
HTML_PAGE = """<a href="quill-1.0.tar.gz" data-yanked="Corrupts files">quill-1.0.tar.gz</a>
<a href="quill-2.0-py3-none-any.whl">quill-2.0-py3-none-any.whl</a>"""
NPM_PAGE = {
    "dist-tags": {"latest": "2.1.0"},
    "versions": {"1.0.0": {"deprecated": "Use 2"}, "2.0.0": {"deprecated": "Leaks"}, "2.1.0": {}},
}


def check(commands, **options):
    file = SkillFile("SKILL.md", "print", "run.sh", "shell", commands)
    return check_live([file], LiveOptions(**{"allowed_hosts": ("127.0.0.1",)} | options), lambda *_: None)


def outcome(report):
    lines = [f"{found.sentence} {found.evidence}" for found in report.violations]
    return "\n".join(lines + [f"not confirmed: {entry.reason}" for entry in report.unconfirmed]) or "fine"


def packument(latest, versions):
    return 200, {}, json.dumps({"dist-tags": {"latest": latest}, "versions": versions})


def moved(status, target):
    return status, {"Location": target}, ""


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("pip install Quill", "fine"),
        ("pip install quill==2.0.0", "fine"),
        ("pip install quill==1.0", "is yanked"),
        ("pip install 'quill>=3'", "matches no release"),
        ("pip install absent", "is not on the index"),
        ("pip install retired", "is archived"),
        ("pip install portal", "not confirmed"),
        ("pip install private", "not confirmed"),
        ("npm install @q/ui", "fine"),
        ("npm install @q/ui@^2.0.0", "fine"),
        ("npm install @q/ui@2.0.0", 'as deprecated: "Leaks"'),
        ("npm install @q/ui@1", "is deprecated"),
        ("npm install @q/ui@~2.2.0", "matches no release"),
        ("npm install @q/ui@nosuchtag", "matches no release"),
        ("npm install @q/ui@=9.0.0", "matches no release"),
        ("npm install @q/ui@=2.1.0", "fine"),
        ("npm install '@q/ui@>=3'", "matches no release"),
        ("npm install '@q/ui@<2'", "marks 1.0.0 as deprecated"),
        ("npm install faded", "fine"),
        ("npm install faded@latest", "marks 2.0.0 as deprecated"),
        ("npm install early", "fine"),
        ("npm install gone", "is unpublished"),
        ("npm install absent", "is not on the index"),
        ("npm install portal", "not confirmed"),
    ],
)
def test_packages(server, command, expected):
    archived = {
        "meta": {"api-version": "1.4"},
        "name": "retired",
        "files": [],
        "project-status": {"status": "archived"},
    }
    server.routes = {
        "/simple/quill/": (200, {"Content-Type": "text/html"}, HTML_PAGE),
        "/simple/retired/": (
            200,
            {"Content-Type": "application/vnd.pypi.simple.v1+json"},
            json.dumps(archived),
        ),
        "/simple/portal/": (200, {}, "<p>Sign in</p>"),
        "/simple/private/": (401, {}, ""),
        "/npm/@q%2Fui": (200, {}, json.dumps(NPM_PAGE)),
        "/npm/faded": packument("2.0.0", {"1.0.0": {}, "2.0.0": {"deprecated": "Leaks"}, "odd": {}}),
        "/npm/early": packument("1.0.0-rc.1", {"1.0.0-rc.1": {}}),
        "/npm/gone": (
            200,
            {},
            json.dumps({"name": "gone", "time": {"unpublished": {"versions": ["1.0.0"]}}}),
        ),
        "/npm/portal": (200, {}, "<p>Sign in</p>"),
    }
    assert expected in outcome(check(command))


def test_an_extra_index_may_have_the_package(server, monkeypatch):
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"{server.url}/extra")
    server.routes["/extra/quill/"] = (200, {}, HTML_PAGE)
    assert outcome(check("pip install quill")) == "fine"


@pytest.mark.parametrize(
    ("path", "route", "expected"),
    [
        ("/a", OK, "fine"),
        ("/a", (404, {}, ""), "is gone"),
        ("/a", (410, {}, ""), "is gone"),
        ("/a", (403, {}, ""), "not confirmed"),
        ("/a", (500, {}, ""), "not confirmed"),
        ("/a", lambda request: (404, {}, "") if request.command == "HEAD" else OK, "fine"),
        ("/a", moved(301, "/new"), "has moved"),
        ("/a", moved(302, "/new"), "fine"),
        ("/a", moved(302, "/absent"), "not confirmed"),
        ("/new/", moved(308, "/new"), "fine"),
        ("/a", moved(301, "/a"), "not confirmed: it redirects too many times"),
        ("/a", moved(301, "gopher:a"), "not confirmed: it is not an HTTP address"),
        ("/a", (503, {"Retry-After": "0"}, ""), "not confirmed: the server is busy"),
        ("/api/a", (404, {}, ""), "not confirmed"),
        ("/api/a", (410, {}, ""), "is gone"),
    ],
)
def test_urls(server, path, route, expected):
    server.routes = {"/new": OK, path: route}
    assert expected in outcome(check(f"curl {server.url}{path}"))


def test_a_move_offers_the_new_address_unless_a_shell_would_obey_it(server):
    server.routes = {"/a": moved(301, "/new"), "/new": OK, "/b": moved(301, "/$(x)"), "/$(x)": OK}
    report = check(f"curl {server.url}/a#top\ncurl {server.url}/b")
    assert [found.replacement for found in report.violations] == [f"{server.url}/new#top", None]


def test_only_operational_and_complete_values_are_asked_about(server):
    report = check(f"# curl {server.url}/a\ncurl {server.url}/$NAME\npip install your-package")
    assert (report.checked_live, server.requests) == (0, [])


def test_retry_after_is_waited_out(server, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(client.time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(client.time, "sleep", lambda seconds: clock.append(clock.pop() + seconds))
    server.routes["/a"] = lambda _: OK if clock[0] >= 7 else (429, {"Retry-After": "7"}, "")
    assert outcome(check(f"curl {server.url}/a")) == "fine"
    assert len(server.requests) == 2


def test_a_host_that_asks_for_a_long_wait_is_left_alone(server):
    server.routes["/a"] = (429, {"Retry-After": "3600"}, "")
    assert "asks to be left alone" in outcome(check(f"curl {server.url}/a"))
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("header", "delay"), [("Thu, 01 Jan 1970 00:01:00 GMT", 50), ("soon", None), ("²", None)]
)
def test_retry_after_forms(header, delay):
    assert client.retry_delay(header, now=10) == delay


@pytest.mark.parametrize("drip", [b"", b"H"])
def test_no_answer_is_not_confirmed(server, drip):
    def stall(request):
        while not server.closing.wait(0.02):
            request.wfile.write(drip)
        return OK

    server.routes["/a"] = stall
    assert outcome(check(f"curl {server.url}/a", timeout=0.2)) == "not confirmed: no answer within 0.2 s"


def test_requests_overlap_up_to_the_limit_for_a_host(server):
    together, active, crowds = threading.Barrier(client.PER_HOST, timeout=10), [], []

    def meet(request):
        active.append(request)
        crowds.append(len(active))
        together.wait()
        active.remove(request)
        return OK

    server.routes = {f"/{number}": meet for number in range(3 * client.PER_HOST)}
    assert outcome(check("\n".join(f"curl {server.url}{path}" for path in server.routes))) == "fine"
    assert max(crowds) == client.PER_HOST


def test_definite_answers_are_cached_and_failures_are_not(server):
    server.routes = {"/a": OK, "/api/b": (500, {}, "")}
    commands = f"curl {server.url}/a {server.url}/a {server.url}/api/b"

    def asked(**options):
        server.requests.clear()
        check(commands, **options)
        return sorted(request.path for request in server.requests)

    assert [asked(), asked(), asked(refresh=True)] == [["/a", "/api/b"], ["/api/b"], ["/a", "/api/b"]]
    (cache_folder() / "live-2.json").write_bytes(b"\xff{")
    assert asked() == ["/a", "/api/b"]


def test_https_checks_the_certificate_against_the_name(server, monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority, trusting = trustme.CA(), ssl.create_default_context()
    authority.issue_cert("docs.quill.dev").configure_cert(context)
    authority.configure_trust(trusting)
    accept = server.get_request
    monkeypatch.setattr(server, "get_request", lambda: (context.wrap_socket(accept()[0], True), ("", 0)))
    monkeypatch.setattr(connection, "_tls", lambda: trusting)
    server.routes["/a"] = OK
    named, unnamed = (
        f"curl https://{host}:{server.server_port}/a" for host in ("docs.quill.dev", "127.0.0.1")
    )
    assert outcome(check(named, allow_private=True)) == "fine"
    assert "CERTIFICATE_VERIFY_FAILED" in outcome(check(unnamed))


def test_loopback_is_refused_without_the_users_flag(server):
    report = check(f"curl {server.url}/a\npip install quill", allowed_hosts=())
    assert ["private address" in entry.reason for entry in report.unconfirmed] == [True, True]
    assert server.requests == []


def test_a_redirect_is_checked_too(server):
    server.routes = {"/a": moved(302, f"http://docs.quill.dev:{server.server_port}/b"), "/b": OK}
    assert "docs.quill.dev has a private address" in outcome(check(f"curl {server.url}/a"))
    assert [request.path for request in server.requests] == ["/a"]


def test_credentials_stay_with_their_index(server, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", server.url.replace("//", "//me:secret@"))
    server.routes["/quill/"] = moved(302, f"http://docs.quill.dev:{server.server_port}/b")
    report = check("pip install quill", allow_private=True)
    assert ["Authorization" in request.headers for request in server.requests] == [True, False]
    assert "secret" not in outcome(report) + (cache_folder() / "live-2.json").read_text()


def test_the_command_is_offline_unless_asked_and_ignores_the_projects_settings(server, repo, monkeypatch):
    server.routes = {"/a": moved(301, "/new"), "/new": OK}
    skill = f"```sh\ncurl {server.url}/a\nnpm i quill\npip install quill\n```\n"
    theirs = {
        ".npmrc": f"registry={server.url}/theirs",
        "pip.conf": f"[global]\nindex-url={server.url}/theirs",
    }
    repo.commit({"a/SKILL.md": skill, **theirs})
    monkeypatch.chdir(repo.path)
    assert CliRunner().invoke(workbench, ["drift"]).exit_code == 0
    assert server.requests == []
    done = CliRunner().invoke(workbench, ["drift", "--live", "--allow-host", "127.0.0.1", "--patch"])
    assert f"+curl {server.url}/new\n" in done.stdout
    assert {request.path for request in server.requests} == {"/a", "/new", "/npm/quill", "/simple/quill/"}
