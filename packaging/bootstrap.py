"""Sets Companion up in .venv beside its source, then runs it. Needs only Python 3.11 or later.

    python3 packaging/bootstrap.py [FLAGS]       run the app; `--help` lists its flags and commands
    python3 packaging/bootstrap.py test [ARGS]   lint, check types and run the tests; ARGS go to pytest
    python3 packaging/bootstrap.py bench [ARGS]  run the benchmarks
    python3 packaging/bootstrap.py web DIR       build the site for a tablet alone
    python3 packaging/bootstrap.py native DIR    lay out a project for `flet build`

Only the first run needs a network, and the first after pyproject.toml changes.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

# First, since an older Python fails on the annotations below. This file keeps to the syntax of 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Companion needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
# The browsers that are tested besides Chromium: the programs that each needs, and Debian's packages for them.
ENGINES = {
    "WebKit": (
        ["WebKitWebDriver", "xvfb-run"],
        ["webkit2gtk-driver", "xvfb", "xauth", "libgl1-mesa-dri", "libegl1", "libgles2"],
    ),
    "Firefox": (["firefox-esr"], ["firefox-esr"]),
}


def succeeds(*command: str) -> bool:
    return subprocess.call(command, cwd=ROOT) == 0


def install(extra: str = "") -> None:
    """Installs the project with an extra's dependencies, unless this very set-up has been finished before."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    fingerprint = hashlib.sha256(recipe).hexdigest()[:16]
    receipt = VENV / f"installed-{fingerprint}-{extra}"
    if receipt.exists() and Path(PYTHON).exists():
        return
    print(f"Setting Companion up in {VENV}. This takes a minute, once.", file=sys.stderr, flush=True)
    # Half made, moved, or made by a Python that has since gone.
    is_sound = Path(PYTHON).exists() and any(VENV.glob(f"installed-{fingerprint}-*"))
    if not is_sound and not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu: apt install python3-venv")
    project = f".[{extra}]" if extra else "."
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", project):
        sys.exit("Could not install what Companion needs. Check the network, and run this again.")
    receipt.touch()
    (VENV / f"installed-{fingerprint}-").touch()


def provide(programs: list[str], packages: list[str]) -> bool:
    """Says whether the programs are on PATH, once apt has been asked for any that root can install."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not all(map(shutil.which, programs)) and is_root and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-qq", "--no-install-recommends", *packages)
    return all(map(shutil.which, programs))


def install_chromium() -> None:
    if not (
        provide(["chromium"], ["chromium"]) or succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    ):
        sys.exit("Could not install Chromium for the browser tests. Put one on PATH as `chromium`.")


def test(arguments: list[str]) -> int:
    absent = {
        name: packages for name, (programs, packages) in ENGINES.items() if not provide(programs, packages)
    }
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        # In the order of their names, so that the long browser tests do not come last.
        ["pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder", *arguments],
    ]
    failed = []
    for program, *options in checks:
        name = " ".join([program, *options])
        print(f"== {name}", flush=True)
        if not succeeds(str(PROGRAMS / program), *options):
            failed.append(name)
    for name, packages in absent.items():
        remedy = f"On Debian, as root: apt-get install {' '.join(packages)}"
        print(f"NOT TESTED IN {name}, which could not be installed here. {remedy}", file=sys.stderr)
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def hand_over(*command: str) -> int:
    """Becomes `command`, so that Ctrl+C and kill reach it. Windows can only wait for it."""
    if os.name != "nt":
        os.execv(command[0], command)
    process = subprocess.Popen(command)
    try:
        return process.wait()
    except KeyboardInterrupt:
        return process.wait()


def main(arguments: list[str]) -> int:
    task, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if task in ("test", "bench"):
        install("test")
        install_chromium()
        return test(rest) if task == "test" else int(not succeeds(PYTHON, "-m", "tests.benchmarks", *rest))
    if task in ("web", "native"):
        install("web" if task == "web" else "")
        return hand_over(PYTHON, str(ROOT / "packaging" / f"build_{task}.py"), *rest)
    install()
    return hand_over(str(PROGRAMS / "companion"), *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
