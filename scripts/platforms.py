"""`make platforms`: a built wheel must give this machine's digits, and every output, on others.

It runs on Linux on x86-64, and needs micromamba and the Debian packages that CONTRIBUTING.md lists.
Pythons come from conda-forge. They, and each platform's cache and outputs, are kept in
PLATFORMS_DIR, so a second run only installs what has changed.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from scripts.platform_trial import Python, differences, play

ROOT = Path(__file__).parent.parent
FOLDER = Path(os.environ.get("PLATFORMS_DIR", "~/.cache/simkit-platforms")).expanduser().resolve()
OLDEST, NEWEST = "3.11", "3.14"
_WHEELS = FOLDER / "wheel"
_ARM_LIBRARIES = "/usr/aarch64-linux-gnu"


def call(*words: str | Path, **variables: str) -> None:
    if not shutil.which(words[0]):
        sys.exit(f"{words[0]} is not installed. CONTRIBUTING.md lists what `make platforms` needs.")
    subprocess.run(words, env=os.environ | variables, stdin=subprocess.DEVNULL, check=True)


def conda(name: str, package: str, system: str = "linux-64") -> Path:
    prefix = FOLDER / "conda" / name
    if not (prefix / "ready").exists():
        source = ["--platform", system, "--override-channels", "-c", "conda-forge", package]
        call("micromamba", "create", "-qy", "-p", prefix, *source, CONDA_OVERRIDE_GLIBC="2.28")
        (prefix / "ready").touch()
    return prefix


def cpython(version: str, system: str = "linux-64") -> Path:
    build = "*_cpython" if version == OLDEST else f"*_cp{version.replace('.', '')}"  # with the GIL
    return conda(f"{system}-{version}", f"python={version}.*={build}", system)


def uv(*words: str | Path) -> None:
    call(conda("uv", "uv") / "bin/uv", "-q", *words, UV_SYSTEM_CERTS="1")


def install(site: Path, version: str, system: str, resolution: str = "highest") -> None:
    """The checkout's wheel and what it needs, into a Python that need not be able to run here."""
    pins = FOLDER / f"{system}-{version}.txt"
    target = ["--python", sys.executable, "--python-version", version, "--python-platform", system]
    target += ["--only-binary", ":all:", "--no-binary", "pysol-cards"]  # pure Python, with no wheel
    wanted = ["--extra", "cluster", "--upgrade", "--resolution", resolution]
    uv("pip", "compile", *target, *wanted, "-o", pins, ROOT / "pyproject.toml")
    packages = ["--reinstall-package", "simkit", "-r", pins, *_WHEELS.glob("*.whl")]
    uv("pip", "install", *target, "--exact", "--target", site, *map(str, packages))


def linux(version: str, resolution: str = "highest") -> Python:
    prefix = cpython(version)
    site = prefix / f"lib/python{version}/site-packages"
    install(site, version, "x86_64-manylinux_2_28", resolution)
    return Python([str(prefix / "bin/python")])


def newest() -> Python:
    """The newest Python, with the newest libraries."""
    return linux(NEWEST)


def oldest() -> Python:
    """The oldest Python, with the oldest libraries that pyproject.toml allows."""
    return linux(OLDEST, "lowest-direct")


def windows() -> Python:
    """Windows on x86-64, under Wine."""
    prefix, bottle = cpython(NEWEST, "win-64"), FOLDER / "wine"
    install(prefix / "Lib/site-packages", NEWEST, "x86_64-pc-windows-msvc")
    variables = {"WINEPREFIX": str(bottle), "WINEARCH": "win64", "WINEDEBUG": "-all"}
    variables |= {"WINEPATH": f"Z:{prefix};Z:{prefix}/Library/bin", "LANG": "C.UTF-8"}
    # No .NET, browser or debugger is wanted, and NumPy needs the C library that comes with Python.
    variables["WINEDLLOVERRIDES"] = "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b"
    random_bytes = bottle / "drive_c/windows/system32/bcryptprimitives.dll"
    if not random_bytes.exists():
        call("wine", "winecfg", "-v", "win10", **variables)
        _forward_random_bytes(random_bytes)
    # This module aborts in Wine, and Python can do without it.
    (prefix / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    return Python(["wine", str(prefix / "python.exe")], variables)


def _forward_random_bytes(library: Path) -> None:
    """Rust's libraries ask Windows for `ProcessPrng`, which Wine 8 has only under an older name."""
    exports, empty = FOLDER / "wine/exports.def", FOLDER / "wine/empty.o"
    exports.write_text(
        f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
    )
    call("x86_64-w64-mingw32-as", os.devnull, "-o", empty)
    call("x86_64-w64-mingw32-ld", "--shared", "--entry=0", empty, exports, "-o", library)


def arm() -> Python:
    """Linux on 64-bit Arm, under QEMU."""
    prefix = cpython(NEWEST, "linux-aarch64")
    install(prefix / f"lib/python{NEWEST}/site-packages", NEWEST, "aarch64-manylinux_2_28")
    qemu = ["qemu-aarch64-static", "-cpu", "neoverse-n1", "-L", _ARM_LIBRARIES]
    qemu += ["-E", f"LD_LIBRARY_PATH={prefix}/lib", str(prefix / f"bin/python{NEWEST}")]
    # A pool of threads starts a second Python to track its locks, and that needs QEMU too.
    launcher = prefix / "bin/emulated"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(qemu)} "$@"\n')
    launcher.chmod(0o755)
    return Python([str(launcher)], {"PYTHONEXECUTABLE": str(launcher)}, under_qemu=True)


def no_avx2() -> Python:
    """An x86-64 processor of 2008, with no AVX, under QEMU."""
    return Python(["qemu-x86_64-static", "-cpu", "Nehalem", *newest().command], under_qemu=True)


PLATFORMS: dict[str, Callable[[], Python]] = {
    "newest": newest,
    "oldest": oldest,
    "windows": windows,
    "arm": arm,
    "no-avx2": no_avx2,
}


def faults_on(name: str, all_games: bool) -> list[str]:
    python, folder = PLATFORMS[name](), FOLDER / name
    lines = python.commands(all_games)
    return play(python, folder, lines) or differences(FOLDER / "here", folder, lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help=f"some of: {' '.join(PLATFORMS)}")
    parser.add_argument("--all-games", action="store_true", help="slow, and under QEMU very slow")
    asked = parser.parse_args()
    if unknown := set(asked.only) - set(PLATFORMS):
        parser.error(f"no platform {min(unknown)}. Choose from: {' '.join(PLATFORMS)}")

    shutil.rmtree(_WHEELS, ignore_errors=True)
    uv("build", "--wheel", "--python", sys.executable, "-o", _WHEELS, ROOT)
    here = Python([sys.executable], {"PYTHONPATH": str(ROOT)})
    if faults := play(here, FOLDER / "here", here.commands(asked.all_games)):
        sys.exit("\n".join(["It fails on this machine:", *faults]))
    failed = []
    for name in asked.only or PLATFORMS:
        print(f"{name}: {PLATFORMS[name].__doc__}", flush=True)
        start = time.monotonic()
        try:
            faults = faults_on(name, asked.all_games)
        except (subprocess.CalledProcessError, FileNotFoundError) as error:
            faults = [f"It cannot be set up: {error}"]
        verdict = "FAILED" if faults else "the same digits, and every output"
        seconds = time.monotonic() - start
        print(*faults, f"{name}: {verdict}, in {seconds:.0f} s", sep="\n", flush=True)
        if faults:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}. The outputs are in {FOLDER}.")


if __name__ == "__main__":
    main()
