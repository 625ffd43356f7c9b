import sys
from pathlib import Path

# The scripts import each other by name. They come last, so that none hides an installed package.
sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))
