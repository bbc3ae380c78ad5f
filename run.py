#!/usr/bin/env python3
"""Set the workbench up inside this folder, then run it. Needs nothing but Python 3.11 or later.

python3 run.py lab          open JupyterLab on the start notebook
python3 run.py compile      compile the engine again
python3 run.py test         run the tests; further options go to pytest
python3 run.py bench        run the benchmarks
python3 run.py COMMAND ...  any other `workbench` command
"""

# An older Python must get as far as being told that it is too old.
from __future__ import annotations

import contextlib
import hashlib
import locale
import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

UV = "uv==0.13.15"
ROOT = Path(__file__).absolute().parent
TOOLS = ROOT / ".uv"
VENV = ROOT / ".venv"
GROUPS = {"test": ["dev"], "bench": ["dev", "bench"]}
WINDOWS = os.name == "nt"
FAILED, INTERRUPTED = 2, 130

# In English and French. The workbench's own catalogues cannot be read until it is installed.
WORDS = {
    "old": (
        "The workbench needs Python 3.11 or later. Get it from https://www.python.org/downloads/",
        "L'atelier demande Python 3.11 ou plus récent. Téléchargez-le sur https://www.python.org/downloads/",
    ),
    "arm": (
        'Some packages do not exist for ARM Windows. Install Python with python.org\'s "Windows installer (64-bit)", '
        "which runs on this computer too, and start the workbench with that one.",
        "Certains paquets n'existent pas pour Windows ARM. Installez Python avec le « Windows installer (64-bit) » de "
        "python.org, qui fonctionne aussi sur cet ordinateur, et lancez l'atelier avec celui-là.",
    ),
    "first": (
        "Setting up the workbench. The first time takes a few minutes.",
        "Installation de l'atelier. La première fois prend quelques minutes.",
    ),
    "preparing": ("Preparing Python", "Préparation de Python"),
    "installing": ("Installing the packages", "Installation des paquets"),
    "compiling": ("Compiling the engine", "Compilation du moteur"),
    "zig": ("Fetching the Zig compiler, and compiling the engine", "Téléchargement de Zig et compilation du moteur"),
    "slow": (
        "The engine did not compile, so bots will be slow. The reason is in {file}",
        "Le moteur n'a pas pu être compilé : les robots seront lents. La raison se trouve dans {file}",
    ),
    "stopped": ("Stopped.", "Arrêté."),
    "disk": ("The disk is full. Free 2 GB, then start again.", "Le disque est plein. Libérez 2 Go, puis relancez."),
    "certificate": (
        "The download's certificate was refused. A company's network or an antivirus may be in the way: try another "
        "network, or ask for its certificate and name that file in SSL_CERT_FILE.",
        "Le certificat du téléchargement a été refusé. Un réseau d'entreprise ou un antivirus s'interpose peut-être : "
        "essayez un autre réseau, ou demandez son certificat et indiquez ce fichier dans SSL_CERT_FILE.",
    ),
    "network": (
        "A download failed. Check your connection, then start again.",
        "Un téléchargement a échoué. Vérifiez votre connexion, puis relancez.",
    ),
    "denied": (
        "A file could not be written. Close any other workbench, or move this folder into your own, then start again.",
        "Un fichier n'a pas pu être écrit. Fermez tout autre atelier, ou déplacez ce dossier dans votre dossier "
        "personnel, puis relancez.",
    ),
    "wheel": (
        "A package does not exist for this Python on this system. Use a 64-bit Python from 3.11 to 3.15.",
        "Un paquet n'existe pas pour ce Python sur ce système. Utilisez un Python 64 bits, de 3.11 à 3.15.",
    ),
    "venv": (
        "Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv",
        "Python ne peut pas créer d'environnement virtuel. Sous Debian ou Ubuntu : sudo apt install python3-venv",
    ),
    "unknown": (
        "The set-up failed, for the reason above. To start afresh, delete the folders .venv and .uv.",
        "L'installation a échoué, pour la raison ci-dessus. Pour tout reprendre, supprimez les dossiers .venv et .uv.",
    ),
}
# What pip, uv and the system say for each cause. The first that matches is taken.
CAUSES = {
    "disk": r"No space left|quota exceeded|(os error|WinError) (28|112)\b",
    "certificate": r"CERTIFICATE_VERIFY_FAILED|invalid peer certificate",
    "network": r"Failed to fetch|error sending request|network (timeout|was disabled)|connection broken|Read timed out",
    "denied": r"Permission denied|not permitted|Read-only file system|(os error|WinError) (5|13|32)\b",
    "wheel": r"no usable wheels|no wheels with|have a source distribution or wheel|No matching distribution",
    "venv": r"ensurepip",
}


def words(key: str) -> str:
    names = (os.environ.get(each) for each in ("WORKBENCH_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return WORDS[key][name.lower().startswith("fr")]


def say(text: str, end: str = "\n") -> None:
    """On standard error, so that `--json` output stays clean."""
    print(text, end=end, file=sys.stderr, flush=True)


class StepError(Exception):
    """Its text is all that the step printed."""

    @property
    def cause(self) -> str:
        text = " ".join(str(self).split())
        return next((name for name, signs in CAUSES.items() if re.search(signs, text)), "unknown")


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if WINDOWS else environment / "bin" / name


def step(title: str, *command: object, **settings: str) -> None:
    """Run one step of the set-up. On a terminal, it counts the seconds."""
    began, live = time.monotonic(), sys.stderr.isatty()
    say(f"{words(title)}...", end="" if live else "\n")
    with tempfile.TemporaryFile() as output:
        line, environment = [str(word) for word in command], os.environ | settings
        with subprocess.Popen(line, cwd=ROOT, env=environment, stdout=output, stderr=output) as child:
            while child.poll() is None:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    child.wait(1)
                if live:
                    say(f"\r{words(title)}... {time.monotonic() - began:.0f} s", end="")
        if live:
            say("")
        if child.returncode:
            output.seek(0)
            raise StepError(output.read().decode(errors="replace").strip())


def fingerprint(*inputs: object) -> str:
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()


def is_done(name: str, inputs: str) -> bool:
    stamp = VENV / f"{name}.done"
    return stamp.exists() and stamp.read_text(encoding="ascii") == inputs


def note_done(name: str, inputs: str) -> None:
    (VENV / f"{name}.done").write_text(inputs, encoding="ascii")


def text_of(*names: str) -> list[str]:
    return [(ROOT / name).read_text(encoding="utf-8") for name in names]


def install(title: str, *what: str, **settings: str) -> None:
    """Wheels only: building another's package would need the very compilers that our users lack."""
    options = ["--quiet", "--python", program(VENV, "python"), "--only-binary=:all:", "--no-binary=undaunted-workbench"]
    options += ["--constraints=constraints.txt", "--build-constraints=constraints.txt"]
    step(title, program(TOOLS, "uv"), "pip", "install", *options, *what, **settings)


WORKBENCH = ("--reinstall-package=undaunted-workbench", "--editable", ".")


def venv_works() -> bool:
    """The Python that it was made from may have been removed since."""
    if not program(VENV, "python").exists():
        return False
    home = re.search(r"(?m)^home = (.*)$", (VENV / "pyvenv.cfg").read_text(encoding="utf-8", errors="replace"))
    return not WINDOWS or (home is not None and os.path.lexists(Path(home[1], "python.exe")))


def set_up(groups: list[str]) -> None:
    """Install whatever is missing or out of date; when nothing is, this takes a moment and needs no network."""
    uv = program(TOOLS, "uv")
    if fresh := not venv_works():
        say(words("first"))
    if not uv.exists():
        shutil.rmtree(TOOLS, ignore_errors=True)
        step("preparing", sys.executable, "-m", "venv", TOOLS)
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:"]
        step("installing", program(TOOLS, "python"), *pip, UV)
    if fresh:
        step("preparing", uv, "venv", "--quiet", "--clear", "--python", sys.executable, VENV)
    inputs = fingerprint(text_of("pyproject.toml", "constraints.txt", "hatch_build.py"), str(ROOT))
    try:
        for name, what in [("workbench", WORKBENCH), *((group, (f"--group={group}",)) for group in groups)]:
            if not is_done(name, inputs):
                install("installing", "--compile-bytecode", *what, WORKBENCH_INTERPRETED="1")
                note_done(name, inputs)
    except StepError as error:
        if fresh and error.cause == "wheel":  # so that the next try is with the Python that starts it
            shutil.rmtree(VENV, ignore_errors=True)
        raise


def runs_compiled() -> bool:
    """Asked of the venv's Python, which need not be this one, nor the one that the last build was for."""
    question = "import sys; from workbench.game.mode import engine_mode; sys.exit(engine_mode() != 'compiled')"
    return not subprocess.run([program(VENV, "python"), "-P", "-c", question], capture_output=True).returncode


def compile_engine(*, insist: bool) -> None:
    """Do so when its source changes. After a failure that would only recur, wait for a new compiler or recipe too."""
    native, compilers = (runpy.run_path(str(ROOT / "workbench" / name)) for name in ("native.py", "compilers.py"))
    digest, required = native["digest"](), insist or os.environ.get("WORKBENCH_REQUIRE_COMPILED")
    if not insist and native["source_wanted"]():
        return
    if not insist and native["is_built"]():
        if not is_done("engine", digest) and runs_compiled():
            note_done("engine", digest)
        if is_done("engine", digest):
            return
    recipe = text_of("constraints.txt", "hatch_build.py", "workbench/compilers.py")
    attempt = fingerprint(digest, recipe, compilers["own_compiler"](), compilers["headers"]().exists())
    if not required and is_done("engine", attempt):
        return
    failures = []
    for title, compiler in [("compiling", "")] * bool(compilers["own_compiler"]()) + [("zig", "zig")]:
        settings = {"WORKBENCH_REQUIRE_COMPILED": "1", "WORKBENCH_INTERPRETED": "0", "WORKBENCH_COMPILER": compiler}
        try:
            install(title, "--no-deps", *WORKBENCH, **settings)
        except StepError as error:
            failures.append(error)
        else:
            note_done("engine", digest)
            return
    failure = StepError("\n\n".join(map(str, failures)))
    native["REASON"].write_text(f"{failure}\n", encoding="utf-8")
    if required:
        raise failure
    say(words("slow").format(file=native["REASON"]))
    if failure.cause in ("disk", "certificate", "network", "denied"):
        say(words(failure.cause))
    else:
        note_done("engine", attempt)


def hand_over(command: list[str]) -> int:
    if not WINDOWS:
        os.execv(command[0], command)
    with subprocess.Popen(command) as child:
        while True:
            with contextlib.suppress(KeyboardInterrupt):  # Ctrl+C reaches the child too, and is its business
                return child.wait()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11) or sysconfig.get_platform() == "win-arm64":
        say(words("old" if sys.version_info < (3, 11) else "arm"))
        return FAILED
    if not arguments:
        print(__doc__)
        return 0
    try:
        set_up(GROUPS.get(arguments[0], []))
        compile_engine(insist=arguments[0] == "compile")
    except (StepError, OSError) as error:
        say(f"{error}\n\n{words(StepError(error).cause)}")
        return FAILED
    except KeyboardInterrupt:
        say(f"\n{words('stopped')}")
        return INTERRUPTED
    if arguments[0] == "test":
        module = ["pytest", "--numprocesses=2", "--dist=loadfile", "-m", "not slow", *arguments[1:]]
    elif arguments[0] == "bench":
        module = ["benchmarks", *arguments[1:]]
    else:
        module = ["workbench", *(["--version"] if arguments[0] == "compile" else arguments)]
    if arguments[0] in GROUPS:
        os.chdir(ROOT)
    python = program(VENV, "python")
    os.environ["PATH"] = os.pathsep.join([str(python.parent), os.environ.get("PATH", "")])
    # -P: a `workbench` folder or a stray module in the user's current folder must not be imported.
    return hand_over([str(python), *([] if arguments[0] in GROUPS else ["-P"]), "-m", *module])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
