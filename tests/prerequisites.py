import os

import pytest


def missing(remedy):
    """Skips a test whose program is absent. CI installs them all, so there a skip would hide a broken set-up."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(remedy)
