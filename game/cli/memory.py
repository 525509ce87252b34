"""Knowing when memory has run out, and saying what the limit was."""

import errno
import re
import sys

from game.errors import InputError

MEGABYTE = 2**20

# How C libraries say it: SDL, libpng, expat, zlib, and the loader of an extension module.
FAILED_ALLOCATION = re.compile(
    r"out of memory|(not enough|insufficient) memory|(cannot|failed to) allocate"
    r"|failed to map segment|cannot map zero-fill",
    re.IGNORECASE,
)


def is_out_of_memory(error: BaseException | None) -> bool:
    """Also when that was the reason for another error, which would blame something else."""
    while error:
        if isinstance(error, MemoryError):
            return True
        if isinstance(error, OSError):
            if error.errno == errno.ENOMEM:
                return True
        elif not isinstance(error, InputError) and FAILED_ALLOCATION.search(str(error)):
            return True
        error = error.__context__
    return False


def out_of_memory_message() -> str:
    limit = _limit()
    cause = (
        f"this process is limited to {limit // MEGABYTE:,} MB. Raise the limit"
        if limit
        else "the limit is the memory that this computer has free. Close other programs"
    )
    return f"Out of memory: {cause}, or use a smaller map, picture or replay."


def _limit() -> int | None:
    """In bytes, as `ulimit` sets it."""
    if sys.platform == "win32":
        return None
    import resource

    limits = [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    return min((limit for limit in limits if limit != resource.RLIM_INFINITY), default=None)
