"""Runs code just before and after a module is first imported."""

from __future__ import annotations

import sys

# Every Python of a build imports this module, and `typing` is slow to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any


class _Loader:
    """Stands before a module's own loader until the module runs."""

    def __init__(self, loader: Any, hook: _Hook) -> None:
        self._loader = loader
        self._hook = hook

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        module.__loader__ = module.__spec__.loader = self._loader
        self._hook.before()
        self._loader.exec_module(module)
        self._hook.after()


class _Hook:
    def __init__(self, name: str, before: Callable[[], None], after: Callable[[], None]) -> None:
        self.name = name
        self.before = before
        self.after = after
        self._is_searching = False

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        # Another finder may ask all the others in turn, as we do.
        if name != self.name or self._is_searching:
            return None
        self._is_searching = True
        try:
            finders = (finder for finder in sys.meta_path if hasattr(finder, "find_spec"))
            spec = next(filter(None, (each.find_spec(name, path, target) for each in finders)), None)
        finally:
            self._is_searching = False
        if spec and spec.loader:
            spec.loader = _Loader(spec.loader, self)  # type: ignore[assignment]
        return spec


def on_import(
    name: str, *, before: Callable[[], None] = lambda: None, after: Callable[[], None]
) -> None:
    if name in sys.modules:
        before()
        after()
    else:
        sys.meta_path.insert(0, _Hook(name, before, after))
