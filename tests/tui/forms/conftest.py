import pytest

from tests.support.reviews import Reviewed
from workbench.service.review.chosen_key import remember_key


@pytest.fixture(autouse=True)
def no_keys_at_home(isolated_user, monkeypatch):
    monkeypatch.setenv("HOME", str(isolated_user))


@pytest.fixture
def reviewed(repo, tmp_path):
    """An open change, and ana's key as git's signing key."""
    reviewed = Reviewed.with_open_change(repo, tmp_path)
    repo.git("config", "user.signingkey", str(reviewed.key()))
    remember_key(reviewed.library, None)  # which setting up had remembered
    return reviewed
