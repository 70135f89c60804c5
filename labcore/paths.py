"""Where the app's own files are: beside the package in a clone, inside it in a wheel."""

from pathlib import Path

PACKAGE = Path(__file__).parent
APP_ROOT = PACKAGE / "_app" if (PACKAGE / "_app").is_dir() else PACKAGE.parent
CORPUS = APP_ROOT / "corpus"
COURSE = PACKAGE / "course" / "builtin"
