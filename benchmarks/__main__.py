import argparse
import json
import logging
import pkgutil
from importlib import import_module
from pathlib import Path

modules = (
    import_module(f"benchmarks.{m.name}")
    for m in pkgutil.iter_modules([str(Path(__file__).parent)])
    if m.name[0] != "_"
)
found = {module.__name__.partition(".")[2]: module for module in modules if hasattr(module, "measure")}
parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(found)}; default: all")
parser.add_argument("--json", action="store_true", help="print a list of {name, value, bar}")
options = parser.parse_args()
if unknown := set(options.names) - set(found):
    parser.error(f"no benchmark called {', '.join(unknown)}; choose from {', '.join(found)}")

logging.disable(logging.WARNING)  # Streamlit warns at every call made outside an app
figures = [figure for name in options.names or found for figure in found[name].measure()]
if options.json:
    print(
        json.dumps([{"name": f.name, "value": round(f.value, 3), "bar": f.bar} for f in figures if f.bar is not None])
    )
else:
    width = max(len(figure.name) for figure in figures)
    print(f"{'Figure (lower is better)':<{width}}  {'Value':>8}  {'Bar':>7}")
    for figure in figures:
        verdict = "" if figure.bar is None else "met" if figure.value <= figure.bar else "MISSED"
        bar = "" if figure.bar is None else f"{figure.bar:.3g}"
        print(f"{figure.name:<{width}}  {figure.value:>8.3g}  {bar:>7}  {verdict:<6}  {figure.note}")
