"""Measure how fast files are read, and how time and memory grow with their size.

python benchmarks/reading.py [--released FOLDER] [--files FILE ...] [--rounds N]

FOLDER is the `src` of another checkout, which reads the smaller files in turn with this one. Each
file is read in a new process, and its best round is reported. Splitting and embedding are left out.
"""

import argparse
import os
import random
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


def word(path: Path, sections: int) -> Path:
    from docx import Document

    chance, document = random.Random(0), Document()
    for number in range(sections):
        document.add_heading(f"Clause {number}", 1)
        for _ in range(10):
            paragraph = document.add_paragraph(" ".join(chance.choices(WORDS, k=40)))
            paragraph.add_run(" Late parcels are refunded.").bold = True
    document.save(path)
    return path


def web_page(path: Path, sections: int) -> Path:
    chance = random.Random(0)
    row = "<tr><td>Oslo<td>12<td><a href='https://shop.example/terms'>terms</a>"
    texts = (" ".join(chance.choices(WORDS, k=80)) for _ in range(sections))
    body = "".join(f"<h2>Clause</h2><p>{text}</p><table>{row * 4}</table>" for text in texts)
    path.write_text(f"<style>.gone {{display: none}}</style>{body}")
    return path


KINDS = [
    (pdf, "pages.pdf", 100),
    (workbook, "rows.xlsx", 10_000),
    (word, "sections.docx", 200),
    (web_page, "sections.html", 300),
]


def read(path: Path) -> None:
    """Print the CPU seconds and the added megabytes. A small file loads the libraries first."""
    from loadplan.ingest.formats.draft import SourceBuilder
    from loadplan.ingest.formats.files import read_file

    def resident(name: str) -> float:
        """Not `ru_maxrss`, which starts at the size of the parent process."""
        status = Path("/proc/self/status").read_text()
        return int(status.partition(f"{name}:")[2].split()[0]) / 1024

    small = Path(os.environ["WARM_UP"]).with_suffix(path.suffix)
    for each in (small, path) if small.exists() else (path,):
        before, started = resident("VmRSS"), time.process_time()
        read_file(each, each.read_bytes(), lambda fields: fields, SourceBuilder())
    print(time.process_time() - started, resident("VmHWM") - before)


def measure(path: Path, settings: dict[str, Path]) -> tuple[float, ...]:
    command = [sys.executable, __file__, "--read", path]
    return tuple(map(float, subprocess.check_output(command, env=os.environ | settings).split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--released", type=Path)
    parser.add_argument("--files", type=Path, nargs="+", default=[], help="real files to read too")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--read", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.read:
        return read(options.read)

    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for make, name, _ in KINDS:
            make(folder / f"small{Path(name).suffix}", 4)
        compared = [make(folder / f"{size:,} {name}", size) for make, name, size in KINDS]
        larger = [make(folder / f"{10 * size:,} {name}", 10 * size) for make, name, size in KINDS]

        this = {"WARM_UP": folder / "small"}
        released = {"released": this | {"PYTHONPATH": options.released}} if options.released else {}
        print("| File | Code | CPU, s | Added memory, MB |")
        for path in (*compared, *options.files, *larger):
            codes = {"this": this} | ({} if path in larger else released)
            figures = {name: [] for name in codes}
            for _ in range(options.rounds):
                for name, settings in codes.items():
                    figures[name].append(measure(path, settings))
            for name, rounds in figures.items():
                seconds, megabytes = min(rounds)
                print(f"| {path.name} | {name} | {seconds:.2f} | {megabytes:.0f} |", flush=True)
    return None


if __name__ == "__main__":
    main()
