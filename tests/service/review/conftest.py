import pytest

from tests.support.reviews import Reviewed


@pytest.fixture
def change(repo, tmp_path):
    return Reviewed.with_open_change(repo, tmp_path)
