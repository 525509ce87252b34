"""Putting a copied file's imports back in order, after the copy has renamed some."""

import ast
import sys
from collections.abc import Collection
from itertools import groupby

Import = ast.Import | ast.ImportFrom


def with_sorted_imports(source: bytes, third_party: Collection[str]) -> bytes:
    """Only the project's own imports are sorted. They come last, after the `third_party` ones."""
    others = {*sys.stdlib_module_names, *third_party}
    imports = [node for node in ast.parse(source).body if isinstance(node, Import)]
    own = [node for node in imports if _is_relative(node) or _package_of(node) not in others]
    if not own:
        return source
    lines = source.splitlines(keepends=True)
    groups = [
        b"".join(line for node in group for line in lines[node.lineno - 1 : node.end_lineno])
        for _, group in groupby(sorted(own, key=_order), key=_is_relative)
    ]
    before = lines[: own[0].lineno - 1]
    after = lines[own[-1].end_lineno :]
    return b"".join([*before, b"\n".join(groups), *after])


def _module_of(node: Import) -> str:
    return node.names[0].name if isinstance(node, ast.Import) else node.module or ""


def _package_of(node: Import) -> str:
    return _module_of(node).partition(".")[0]


def _is_relative(node: Import) -> bool:
    return isinstance(node, ast.ImportFrom) and node.level > 0


def _order(node: Import) -> tuple[bool, bool, int, str]:
    """As isort has it: `import` before `from`, and relative imports last, furthest first."""
    if isinstance(node, ast.Import):
        return False, False, 0, _module_of(node)
    return _is_relative(node), True, -node.level, _module_of(node)
