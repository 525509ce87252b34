"""How much memory this process has used, SDL's included."""

import re
import sys
from pathlib import Path


def peak_megabytes() -> float | None:
    """The most that was ever resident, or None where the standard library cannot tell."""
    if sys.platform == "win32":
        return None
    if sys.platform == "linux":  # there, getrusage counts the parent process's peak too
        return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20
