"""The tool beside the ways of doing the same by hand: `nox -s bench [-- PART ...]`.

Every way starts with empty caches, with the interpreters already there, and with the same Python and
dependencies for each build. Each figure is the median of the rounds. Run it on an otherwise idle machine.
"""

import argparse
from pathlib import Path

import confinement
import first_line
import listing
import nightlies
import searches
import texts
import upgrades

import matrix
from wheelbisect.execution.workspace import Workspace
from wheelbisect.inputs.options import Options
from wheelbisect.model.run import Events
from wheelbisect.system import machine

PARTS = {
    "no_version": searches.without_a_version,
    "sdists": searches.past_sdists,
    "jobs": searches.with_many_jobs,
    "culprit": upgrades.among_sixty,
    "suite": upgrades.with_a_long_suite,
    "texts": lambda space, rounds: texts.measure(arguments.texts),
    **{part.__name__: part.measure for part in (nightlies, matrix, first_line, listing, confinement)},
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
parser.add_argument("--rounds", type=int, default=3)
parser.add_argument("--texts", type=Path, metavar="FOLDER", help="saved public reports, for the part `texts`")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"there is no part {min(unknown)}; choose among {', '.join(PARTS)}")

print(f"{machine.cpus()} cores, {machine.gpu() or 'no GPU'}")
with Workspace(Options(), Events()) as space:
    for name in arguments.parts or PARTS:
        print(f"\n{name}", flush=True)
        PARTS[name](space, arguments.rounds)
