"""Real, throwaway git repositories."""

import json
import os
import subprocess
import sys
from pathlib import Path

START = 1772355600  # 2026-03-01 09:00 UTC
DAY = 86400


class Repo:
    """Each commit is made one day after the last."""

    def __init__(self, path):
        self.path = Path(path)
        self.days = 0

    @classmethod
    def create(cls, path, *options):
        Path(path).mkdir(parents=True, exist_ok=True)
        repo = cls(path)
        repo.git("init", "-q", "-b", "main", *options)
        return repo

    def clone(self, path, *options):
        self.git("clone", "-q", *options, self.path.as_uri(), str(path))
        copy = Repo(path)
        copy.days = self.days
        return copy

    def git(self, *arguments):
        stamp = f"@{START + self.days * DAY} +0000"
        environment = os.environ | {"GIT_AUTHOR_DATE": stamp, "GIT_COMMITTER_DATE": stamp}
        done = subprocess.run(
            ["git", *arguments], cwd=self.path, env=environment, check=True, capture_output=True, text=True
        )
        return done.stdout.strip()

    def write(self, files):
        """A value of None deletes the file."""
        for name, content in files.items():
            target = self.path / name
            if content is None:
                target.unlink()
            else:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content.encode() if isinstance(content, str) else content)

    def commit(self, files=None, message="Edit"):
        self.write(files or {})
        self.days += 1
        self.git("add", "--all")
        self.git("commit", "-q", "--allow-empty", "-m", message)
        return self.git("rev-parse", "HEAD")

    def workbench(self, *arguments):
        """Run the real command here."""
        return subprocess.run(
            [sys.executable, "-m", "workbench", *map(str, arguments)],
            cwd=self.path,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    def json(self, *arguments):
        done = self.workbench(*arguments, "--format", "json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)
