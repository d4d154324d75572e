"""The slips benchmark, on a pack small enough for every run of the tests."""

import subprocess
import sys
from pathlib import Path

from tests.support.examples import EXAMPLE_PACK

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "slips.py"


def test_the_benchmark_tells_slips_that_are_caught_from_those_that_are_missed():
    command = [sys.executable, SCRIPT, EXAMPLE_PACK, "--each", "5"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "| doubled line | 5 | 5 of 5 (100%) |" in report
    # This pack leaves several counters unused, so no check misses one more.
    assert "| dropped line | 5 | 0 of 5 (0%) |" in report
