"""Measure how fast PDFs and workbooks are read, and how time and memory grow with their size.

python benchmarks/reading.py [--released FOLDER] [--pdf FILE ...]

FOLDER is the `src` of another checkout, which reads the same PDFs in the same run. Each file is
read in a new process. Splitting and embedding are left out.
"""

import argparse
import os
import random
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

WORDS = ["parcel", "late", "customer", "refund", "about", "the", "damaged", "box", "courier", "12"]


def pdf(path: Path, pages: int) -> Path:
    """Every page has a running header and a number, and every fourth a ruled table."""
    from fpdf import FPDF

    chance, document = random.Random(0), FPDF()
    document.set_font("helvetica", size=10)
    for number in range(1, pages + 1):
        document.add_page()
        document.text(15, 8, "Terms of carriage")
        document.text(100, 290, str(number))
        for line in range(25 if number % 4 == 0 else 45):
            document.text(15, 30 + 5 * line, " ".join(chance.choices(WORDS, k=14)) + ".")
        if number % 4 == 0:
            document.set_y(160)
            with document.table([chance.choices(WORDS, k=4) for _ in range(10)]):
                pass
    document.output(path)
    return path


def workbook(path: Path, rows: int) -> Path:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["Order", "Item", "Count", "Price", "Depot"])
    for number in range(rows):
        sheet.append([f"A{number}", WORDS[number % 9], number % 7, number / 8, "Oslo"])
    book.save(path)
    return path


def read(path: Path) -> None:
    """Print the CPU seconds and the added megabytes. A small file loads the libraries first."""
    from loadplan.ingest.formats import draft
    from loadplan.ingest.formats.files import read_file

    builder = getattr(draft, "SourceBuilder", None) or draft.Draft  # Its name in 0.1.0.

    def peak() -> float:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    for each in (Path(os.environ["WARM_UP"]).with_suffix(path.suffix), path):
        before, started = peak(), time.process_time()
        read_file(each, each.read_bytes(), lambda fields: fields, builder())
    print(f"{time.process_time() - started:.2f} | {peak() - before:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--released", type=Path)
    parser.add_argument("--pdf", type=Path, nargs="+", default=[], help="real files to read too")
    parser.add_argument("--read", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.read:
        return read(options.read)

    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        pdf(folder / "small.pdf", 4)
        workbook(folder / "small.xlsx", 4)
        compared = [pdf(folder / "100 pages.pdf", 100), *options.pdf]
        larger = [pdf(folder / "1,000 pages.pdf", 1000)]
        larger += [workbook(folder / f"{rows:,} rows.xlsx", rows) for rows in (10_000, 100_000)]

        runs = [(path, "this", {}) for path in (*compared, *larger)]
        if options.released:
            runs += [(path, "released", {"PYTHONPATH": options.released}) for path in compared]

        print("| File | Code | CPU, s | Added memory, MB |")
        for path, name, settings in runs:
            settings = os.environ | {"WARM_UP": folder / "small"} | settings
            command = [sys.executable, __file__, "--read", path]
            figures = subprocess.check_output(command, env=settings, text=True).strip()
            print(f"| {path.name} | {name} | {figures} |", flush=True)
    return None


if __name__ == "__main__":
    main()
