"""Scripts that measure speed and memory. docs/developers/measurements.md has their figures."""

import sys

from tests.support.folders import ROOT

sys.path.append(str(ROOT / "packaging"))  # for `content`, which is not installed
