"""`python3 packaging/bootstrap.py bench [taps] [scale] [suspects] [tablet]`; see docs/speed.md."""

import sys

from tests.benchmarks import scale, suspects, tablet, taps


def report(what, figure, baseline=None, most=None, unit="ms"):
    """`most` bounds the ratio where there is a baseline, and else the figure."""
    measure = figure / baseline if baseline else figure
    ratio = f"{measure:.2f} times" if baseline else ""
    verdict = f"at most {most}: {'holds' if measure <= most else 'MISSED'}" if most else ""
    print(f"{what:<52}{figure:>8.0f} {unit}{ratio:>13}  {verdict}", flush=True)


for name, part in {"taps": taps, "scale": scale, "suspects": suspects, "tablet": tablet}.items():
    if name in sys.argv[1:] or not sys.argv[1:]:
        part.run(report)
