"""Helpers that many tests share."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# Seeded damage tests multiply their number of cases by this.
FUZZ_SCALE = int(os.environ.get("KETTLEHOP_FUZZ_SCALE", "1"))


def needs(*programs):
    """Skip the calling test if a program is missing, except in CI, where that is a failure."""
    missing = [program for program in programs if not shutil.which(program)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")
