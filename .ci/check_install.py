"""Check that each picture in what was installed is addressed as TTS itself would address it.

python check_install.py TTS_FOLDER

This shares no code with the product.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path


def addresses(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            if isinstance(value, str) and value and key.lower().endswith("url"):
                yield value
            else:
                yield from addresses(value)
    elif isinstance(node, list):
        for item in node:
            yield from addresses(item)


def main(folder: Path) -> None:
    # TTS takes the path as it stands: with this system's separators, and with no escapes.
    installed = {f"file:///{path}" for path in folder.rglob("*") if path.is_file()}
    save = folder / "Saves/god-game.json"
    saves = [save, *folder.glob("Saves/Saved Objects/*/*.json")]
    found = {path: set(addresses(json.loads(path.read_bytes()))) for path in saves}
    faults = [f"{path.name}: shows no picture" for path in saves if not found[path]]
    faults += [
        f"{path.name}: {url!a} is no installed file" for path in saves for url in found[path] - installed
    ]
    if faults:
        sys.exit("\n".join(faults))
    print(
        f"{len(saves)} saves name {len(set().union(*found.values()))} pictures, such as {min(found[save])!a}"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
