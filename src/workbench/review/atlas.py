"""The former home of `Signed.about`."""

from workbench.model.records import About
from workbench.model.review import Signed


def about_of(signed: Signed) -> About:
    return signed.about
