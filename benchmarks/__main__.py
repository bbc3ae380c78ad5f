"""`python3 run.py bench [NAME...]` runs the named benchmarks, or all of them."""

import sys
from importlib import import_module
from pathlib import Path


def main(asked: list[str]) -> int:
    files = sorted(Path(__file__).parent.glob("[!_]*.py"))
    names = [file.stem for file in files if "\ndef main(" in file.read_text(encoding="utf-8")]
    if not set(asked) <= set(names):
        print(f"The benchmarks are: {', '.join(names)}", file=sys.stderr)
        return 2
    for name in asked or names:
        print(f"\n## {name}\n", flush=True)
        import_module(f"benchmarks.{name}").main()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
