"""Running a user's Python file, with the helper files beside it, always from their current text."""

import builtins
import hashlib
import importlib
import linecache
import re
import sys
import threading
import traceback
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any

from simkit._files import path_of, read_bytes, text_of
from simkit.errors import InputError
from simkit.jit.source import remember
from simkit.loading.data import Datum, data_of, is_installed

_PACKAGE = Path(__file__).parent.parent
_lock = threading.RLock()


@dataclass
class Source:
    """A file that has been run. `texts` has it and each helper it imported, by path."""

    folder: Path
    texts: dict[Path, bytes] = field(default_factory=dict)
    modules: dict[Path, ModuleType] = field(default_factory=dict)
    data: tuple[Datum, ...] = ()
    """As it stood when the file had run. Shipped strategies read none."""

    @property
    def module(self) -> ModuleType:
        return next(iter(self.modules.values()))

    @property
    def digest(self) -> str:
        return hashlib.blake2b(repr(list(self.texts.values())).encode(), digest_size=16).hexdigest()

    def run(self, path: Path) -> ModuleType:
        if path in self.modules:
            return self.modules[path]
        self.texts[path] = read_bytes(path, "Python file")
        text = text_of(self.texts[path], path, "Python file")
        name = (
            f"_simkit_{hashlib.blake2b(bytes(path) + self.texts[path], digest_size=8).hexdigest()}"
        )
        module = self.modules[path] = ModuleType(name)
        vars(module).update(
            __file__=str(path), __builtins__=vars(builtins) | {"__import__": self._import}
        )
        # With no date, tracebacks see this text even if the file is edited later.
        linecache.cache[str(path)] = (len(text), None, text.splitlines(True), str(path))
        remember(str(path), text)
        sys.modules[name] = module  # dataclasses and annotations look their module up
        try:
            exec(compile(text, str(path), "exec", dont_inherit=True), vars(module))
        finally:
            del sys.modules[name]
        return module

    def _import(
        self,
        name: str,
        scope: Any = None,
        local: Any = None,
        wanted: Sequence[str] = (),
        level: int = 0,
    ) -> Any:
        """Find helpers beside the file without `sys.path`, so that no stale copy is ever reused."""
        folder = Path(scope["__file__"]).parents[level - 1] if level else self.folder
        parts = name.split(".") if name else []
        if not level and (parts[0] in sys.stdlib_module_names | {"simkit", "numpy"}):
            return builtins.__import__(name, scope, local, wanted, level)
        if not level and not _holds_python(folder / parts[0], installed=parts[0]):
            return builtins.__import__(name, scope, local, wanted, level)
        chain = [self._module_at(folder.joinpath(*parts[: n + 1])) for n in range(len(parts))]
        for parent, part, child in zip(chain, parts[1:], chain[1:], strict=False):
            setattr(parent, part, child)
        found = chain[-1] if chain else self._module_at(folder)
        for part in wanted or ():
            if not hasattr(found, part) and _holds_python(folder.joinpath(*parts, part)):
                setattr(found, part, self._module_at(folder.joinpath(*parts, part)))
        return found if wanted else chain[0]

    def _module_at(self, stem: Path) -> ModuleType:
        for path in (stem / "__init__.py", stem.with_name(f"{stem.name}.py")):
            if path.is_file():
                return self.run(path)
        if not stem.is_dir():
            raise ModuleNotFoundError(f"No module named '{stem.name}'")
        return self.modules.setdefault(stem, ModuleType(f"_simkit_folder_{stem.name}"))


def _holds_python(stem: Path, installed: str = "") -> bool:
    """As in Python itself, a folder with no `__init__.py` gives way to an installed package."""
    if stem.with_name(f"{stem.name}.py").is_file() or (stem / "__init__.py").is_file():
        return True
    if not stem.is_dir():
        return False
    from importlib.util import find_spec

    spec = find_spec(installed) if installed else None
    return spec is None or spec.origin is None


_sources: dict[Path, Source] = {}
_plugins: dict[Path, tuple[ModuleType, tuple[Datum, ...]]] = {}


def load(path: Path) -> Source:
    """Run a file, or raise InputError with the line at fault. Only simkit's own are run just once."""
    path = path_of(path).resolve()
    with _lock:
        if path in _sources and path.is_relative_to(shipped("strategies")):
            return _sources[path]
        source = Source(path.parent)
        try:
            source.run(path)
            if not path.is_relative_to(shipped("strategies")):
                source.data = data_of(source.module)
        except InputError:
            raise
        except SyntaxError as error:
            where = f"{shown(error.filename or path)}, line {error.lineno or 1}"
            raise InputError(f"{where}: {type(error).__name__}: {error.msg}") from None
        except (Exception, SystemExit) as error:
            raise InputError(blame(error)) from None
        _sources.pop(path, None)
        _sources[path] = source
        return source


def home_of(module_name: str) -> tuple[Source, int] | None:
    """The source that last ran a module, and the module's place among those it ran."""
    for source in reversed(_sources.values()):
        for place, module in enumerate(source.modules.values()):
            if module.__name__ == module_name:
                return source, place
    return None


def last_run(path: Path) -> Source | None:
    return _sources.get(path)


def shipped(folder: str) -> Path:
    """A wheel has `strategies` and `experiments` inside the package; a checkout has them beside it."""
    inside = _PACKAGE / folder
    return (inside if inside.is_dir() else _PACKAGE.parent / folder).resolve()


def digest_of(files: Iterable[Path]) -> str:
    """A digest of some files' text, which is the same on any system and in any folder."""
    texts = sorted(path.read_bytes().replace(b"\r\n", b"\n") for path in files)
    return hashlib.blake2b(b"\0".join(texts), digest_size=16).hexdigest()


def imported(name: str) -> ModuleType:
    """A plug-in's module, with its data noted before any play."""
    module = importlib.import_module(name)
    if (file := Path(str(module.__file__))) not in _plugins or _plugins[file][0] is not module:
        _plugins[file] = module, data_of(module)
    return module


def plugin_files() -> dict[str, Path]:
    """Of those that have been imported, by the name of the module."""
    return {module.__name__: file for file, (module, _) in _plugins.items()}


def data_in(file: Path) -> tuple[Datum, ...]:
    """What a user's file or a plug-in held when it had last run."""
    return _sources[file].data if file in _sources else _plugins.get(file, (None, ()))[1]


def line_of(datum: Datum) -> str:
    """The line that sets it, to be quoted after a message."""
    setting = re.compile(rf"\s*(def |class |[\w, ]*, *)?{re.escape(datum.name)}\b[^#]*?[=(:]")
    lines = enumerate(linecache.getlines(datum.file), 1)
    return quoted(datum.file, next((n for n, text in lines if setting.match(text)), 0))


def package_digest(file: Path) -> str:
    """A digest of an installed module, with all the Python files of the package that it is in."""
    package = file
    while (package.parent / "__init__.py").is_file() and package != package.parent:
        package = package.parent
    return digest_of(package.rglob("*.py") if package.is_dir() else [file])


def shown(path: str | Path) -> str:
    """A path as short as the current folder allows."""
    path = Path(path)
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def at_line(file: str, line: int) -> str:
    return f"{shown(file)}, line {line}"


def quoted(file: str, line: int) -> str:
    text = linecache.getline(file, line).strip()
    return f"\n    {text}" if text else ""


def _is_library(frame: traceback.FrameSummary) -> bool:
    file, standard = frame.filename, Path(traceback.__file__).parent
    if (file, frame.name) == ("<string>", "__init__"):  # a dataclass's
        return True
    within = any(map(Path(file).is_relative_to, [_PACKAGE, standard]))
    return within or is_installed(file) or file.startswith(("<frozen", "<adapter"))


def blame(error: BaseException) -> str:
    """An exception, at the last line that is not in simkit's own code or an installed library."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not _is_library(frame)] or frames
    file, line = own[-1].filename, own[-1].lineno or 1
    return f"{at_line(file, line)}: {type(error).__name__}: {error}{quoted(file, line)}"
