"""`python3 packaging/bootstrap.py bench [PART ...]`; see docs/speed.md."""

import sys

from tests.benchmarks import advice, keystrokes, scale, suspects, tablet, taps
from tests.benchmarks.voice import calling as voice


def report(what, figure, baseline=None, most=None, unit="ms", least=None):
    """`most` bounds the ratio where there is a baseline, and else the figure."""
    measure = figure / baseline if baseline else figure
    ratio = f"{measure:.2f} times" if baseline else ""
    verdict = f"at most {most}: {'holds' if measure <= most else 'MISSED'}" if most else ""
    if least:
        verdict = f"at least {least}: {'holds' if measure >= least else 'MISSED'}"
    print(f"{what:<52}{figure:>8.{int(figure < 100)}f} {unit}{ratio:>13}  {verdict}", flush=True)


PARTS = {
    "taps": taps,
    "scale": scale,
    "advice": advice,
    "suspects": suspects,
    "tablet": tablet,
    "keystrokes": keystrokes,
    "voice": voice,
}
for name, part in PARTS.items():
    if name in sys.argv[1:] or not sys.argv[1:]:
        part.run(report)
