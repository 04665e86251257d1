"""What a confined program can see: the system, the paths that were named, and its own folder."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from workbench.model.errors import WorkbenchError

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
# Not all of /etc, which also holds host keys and the tokens of package managers.
_SETTINGS = (
    *("alternatives", "fonts", "group", "ld.so.cache", "localtime", "mime.types", "os-release", "passwd"),
    *("gai.conf", "hosts", "nsswitch.conf", "protocols", "resolv.conf", "services"),
    *("ca-certificates", "crypto-policies", "pki/ca-trust", "pki/tls/cert.pem", "pki/tls/certs"),
    *("ssl/cert.pem", "ssl/certs", "ssl/openssl.cnf"),
)
_ISOLATION = ("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL")
_REMEDY = "or pass --no-sandbox if you trust the change with your files."


class NoSandbox(WorkbenchError):
    pass


def find_bubblewrap() -> str:
    """The path of a `bwrap` that works here."""
    program = shutil.which("bwrap")
    if program is None:
        raise NoSandbox(
            "bubblewrap is not installed, so trials cannot be confined",
            f"Install it (Linux only: `apt install bubblewrap`), {_REMEDY}",
        )
    probe = [program, *_ISOLATION, *_system(), "/bin/sh", "-c", ":"]
    done = subprocess.run(probe, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise NoSandbox(
            f"bubblewrap cannot start here: {done.stderr.strip()}", f"Allow it user namespaces, {_REMEDY}"
        )
    return program


def confinement(
    folder: Path, start: Path, readable: Iterable[Path], secrets: Sequence[Path], network: bool
) -> list[str]:
    """The options of `bwrap`. Later mounts cover earlier ones."""
    home = Path.home().resolve()
    system = [Path(path) for path in _SYSTEM if not os.path.islink(path)]
    named = sorted({Path(os.path.abspath(path)) for path in readable if os.path.exists(path)})
    options = [*_ISOLATION, *(["--share-net"] if network else []), *_system(), *_covers(system, [home])]
    mounted: list[Path] = []
    for path in named:
        require_outside_home(path)
        if any(path.resolve().is_relative_to(secret.resolve()) for secret in secrets):
            continue
        # Below a mount, a path may be a link, which cannot be mounted on. Its target is shown instead.
        is_shown = any(map(path.is_relative_to, [*mounted, *map(Path, _SYSTEM)]))
        mounted.append(path.resolve() if is_shown else path)
        options += ["--ro-bind", str(path), str(mounted[-1])]
    options += _covers([*system, *mounted], secrets)
    return [*options, "--bind", str(folder), str(folder), "--remount-ro", "/", "--chdir", str(start)]


def require_outside_home(path: Path) -> None:
    if Path.home().resolve().is_relative_to(path.resolve()):
        raise WorkbenchError(
            f"{path} holds your home folder, which no trial may read", "Name only what the runner needs."
        )


def _system() -> list[str]:
    options = ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
    for path in _SYSTEM:
        options += ["--symlink", os.readlink(path), path] if os.path.islink(path) else _if_present(path)
    return options + [word for name in _SETTINGS for word in _if_present(f"/etc/{name}")]


def _if_present(path: str) -> list[str]:
    return ["--ro-bind-try", path, path]


def _covers(mounts: Iterable[Path], secrets: Iterable[Path]) -> list[str]:
    """An empty folder or file over each secret that a mount would show."""
    options = []
    real = sorted({secret.resolve() for secret in secrets if secret.exists()}, reverse=True)
    for mount in mounts:
        for secret in real:
            if secret.is_relative_to(mount.resolve()):
                place = str(mount / secret.relative_to(mount.resolve()))
                options += ["--tmpfs", place] if secret.is_dir() else ["--ro-bind", os.devnull, place]
    return options
