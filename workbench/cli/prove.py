"""`workbench prove`."""

from pathlib import Path
from typing import Annotated

from workbench.cli.output import FAULTY, FINE, JsonFlag, ScenarioFile, about, print_json, say
from workbench.editing.fields import id_from
from workbench.files.documents import load, save
from workbench.proofs import proving
from workbench.proofs.proof import Proof
from workbench.text.messages import msg


def _file_name(scenario_file: str, proof: Proof) -> str:
    """A side's id may hold anything, a slash too, so only its letters and digits go into the name."""
    names = [id_from(side) for side in proof.scenario.sides]
    place = list(proof.scenario.sides).index(proof.side)
    side = names[place] if all(names) and len(set(names)) == len(names) else f"side{place}"
    return f"{Path(scenario_file).stem}-{side}-{proof.index}.yaml"


def prove(
    file: ScenarioFile,
    /,
    *,
    out: Annotated[
        Path | None,
        about("The folder for the winning games, one record for each entry. Without it, nothing is written."),
    ] = None,
    side: Annotated[str | None, about("Prove this side's entries only.")] = None,
    budget: Annotated[int, about("How long to search for each entry, in steps.")] = proving.BUDGET,
    json: JsonFlag = False,
) -> int:
    """Look for a game that wins by each victory entry."""
    proofs = proving.prove(load(file), side=side, budget=budget)
    goals = []
    for proof in proofs:
        path = None
        if out is not None and proof.record is not None:
            path = out / _file_name(file, proof)
            save(proof.record, path, overwrite=True)
        goals.append(proof.to_dict() | {"record": path and str(path)})
        if not json:
            say(proof)
            if path:
                say(f"  {path}")
    if json:
        print_json({"goals": goals})
    elif not proofs:
        say(msg("There is no victory entry to prove."))
    return FINE if proofs.ok else FAULTY
