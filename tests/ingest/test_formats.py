import re
import subprocess
from datetime import date
from email.message import EmailMessage
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from loadplan import Caller, LoadplanError
from tests.ingest import samples
from tests.support.scripted import Scripted


def test_a_pdf_is_cited_by_page_and_keeps_its_tables(library):
    sentence = "Parcels that weigh more than twenty kilograms are sent by freight and take a week."
    table = [["Zone", "Days"], ["North", "3"], ["South", "5"]]
    report = library.add("post.pdf", samples.pdf("Welcome.", sentence, table, samples.picture()))

    assert library.locate(sentence) == "post.pdf, page 2"
    assert library.locate("| Zone | Days |\n| --- | --- |\n| North | 3 |") == "post.pdf, page 3"
    assert "no text on page 4" in report.notes[0]


def test_a_pdf_that_opens_without_a_password_is_read(library):
    library.add("locked.pdf", samples.pdf("No copying.", password=""))
    assert library.text() == "No copying."


def test_a_word_file_is_cited_by_heading_without_its_hidden_text(library):
    library.add("travel.docx", samples.word())

    assert library.locate("| Oslo | 180 |") == "travel.docx, Travel > Hotels"
    assert "Unseen" not in library.text()


def test_a_deck_is_cited_by_slide_with_its_notes(library):
    report = library.add("plan.pptx", samples.slides())

    assert library.locate("Mention Lisbon") == "plan.pptx, slide 2, Targets"
    assert "slide 3 is hidden" in report.notes[0]


def test_a_sheet_is_cited_by_row_and_read_as_it_is_shown(library):
    rows = [
        ["Price list"],
        [],
        ["Code", "Tax", "Price", "From", "Total"],
        [42, 0.075, 0.1 + 0.2, date(2026, 3, 1), "=B4*C4"],
    ]
    formats = {"A4": "00000", "B4": "0.0%", "C4": "[$€-407] 0.00"}
    report = library.add("p.xlsx", samples.workbook(rows, formats))

    row = "| 00042 | 7.5% | € 0.30 | 2026-03-01 |"
    assert library.locate(row) == "p.xlsx, sheet Prices, rows 3-4"
    assert "no saved result, first in E4" in report.notes[0]


def test_every_passage_of_a_long_table_has_its_header_and_true_rows(library, build):
    rows = "".join(f"part{number},{number} grams\n" for number in range(2, 121))
    library.add("parts.csv", f"Name,Weight\n{rows}")

    _, *later = library.passages()
    assert later
    for item in later:
        first, *_, last = re.findall(r"part(\d+)", item.text)
        assert item.passage.locator == f"parts.csv, rows {first}-{last}"
        assert item.passage.heading == ("| Name | Weight |",)

    model = Scripted("Noted.")
    question = {"messages": [("user", "How many grams is part117?")]}
    build(model).invoke(question, {"configurable": {"thread_id": "t"}})
    assert re.search(r"(?s)\| Name \| Weight \|.*\| part117 \|", model.sent[0].text)


@pytest.mark.parametrize(
    "content",
    [
        'Item,Price\n"Tea, green","1,50"\n',
        "\ufeffItem;Price\r\nTea, green;1,50\r\n;\r\n",
        "sep=;\nItem;Price\nTea, green;1,50",
        "\n\tItem\tPrice\t\n\n\tTea, green\t1,50\t\n",
    ],
)
def test_a_csv_gives_the_same_table_however_it_was_saved(library, content):
    library.add("a.csv", content)
    assert library.text() == "| Item | Price |\n| --- | --- |\n| Tea, green | 1,50 |"


def test_html_loses_its_navigation_and_hidden_text(library):
    library.add(
        "help.html",
        """<title>Help</title>
        <style>.x, #y {display: none} .x.on {display: block}
        @media print {h2 {display: none}}</style>
        <header>Banner</header><nav>Home</nav><script>alert(1)</script>
        <h2>Returns</h2><p hidden>One<p class=x>Two<p id=y>Three<p style="FONT-SIZE: 0px">Four
        <p class="x on">Send it back <!-- Five --> within 10<sup>2</sup> days.
        <table><tr><td>Zone<td>Way<tr><td rowspan=2>North<td>Air<tr><td>Sea</table>
        <footer>Imprint</footer>""",
    )

    (item,) = library.passages()
    assert (item.passage.title, item.passage.locator) == ("Help", "help.html, Returns")
    assert " ".join(item.text.split()) == (
        "## Returns Send it back within 10^2 days. "
        "| Zone | Way | | --- | --- | | North | Air | | North | Sea |"
    )


def test_rst_keeps_sphinx_text_and_includes_no_other_file(library, tmp_path):
    (tmp_path / "private.txt").write_text("Private words.")
    library.add(
        "guide.rst",
        "Guide\n=====\n\nIntro.\n\nSetup\n-----\n\n.. versionadded:: 2\n\n   Run it twice.\n\n"
        f".. include:: {tmp_path / 'private.txt'}\n",
    )

    assert library.locate("Run it twice") == "guide.rst, Guide > Setup"
    assert "Private words" not in library.text()


def mail(subject, body):
    message = EmailMessage()
    message["From"], message["Subject"] = "Ann <ann@example.com>", subject
    message.set_content(body)
    return message


def test_an_email_is_read_with_its_attachments(library):
    message = mail("Café rota", "See the plan.")
    for name, data in [("plan.pdf", samples.pdf("Open at nine.")), ("a.zip", b"PK")]:
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    report = library.add("rota.eml", bytes(message))

    assert library.sources()["rota.eml"].title == "Café rota"
    assert library.locate("See the plan") == "rota.eml"
    assert library.locate("Open at nine") == "rota.eml, attachment plan.pdf, page 1"
    assert "attachment a.zip was left out" in report.notes[0]


def test_a_mailbox_is_cited_by_message(library):
    start = b"From ann@example.com Sun Mar  1 09:00:00 2026\n"
    library.add("all.mbox", start + bytes(mail("A", "First.")) + start + bytes(mail("B", "Next.")))
    assert library.locate("Next.") == "all.mbox, message 2"


def test_code_is_cited_by_file_commit_and_lines(library):
    def git(*arguments):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *arguments]
        return subprocess.check_output(command, cwd=library.folder, text=True)

    git("init", "-q")
    library.write("src/tax.py", "\n# not a heading\ndef rate():\n    return 0.2\n")
    library.ingest()
    assert library.locate("not a heading") == "src/tax.py, uncommitted, lines 2-4"

    git("add", ".")
    git("commit", "-qm", "Add")
    assert library.ingest().embedded == 0
    commit = git("rev-parse", "HEAD")[:12]
    assert library.locate("def rate") == f"src/tax.py, commit {commit}, lines 2-4"


def test_an_image_is_kept_with_its_passage(library):
    library.add("travel.docx", samples.word(), roles=["hr"])

    items = library.passages(Caller(roles=["hr"]))
    ((name, image),) = [figure for item in items for figure in library.corpus.figures(item)]
    assert name == "[image 1]"
    assert (image.data, image.media_type, image.width) == (samples.picture(), "image/png", 64)


def test_bad_files_are_named_with_their_causes_and_the_rest_are_stored(library):
    bad = {
        "scan.pdf": (samples.pdf(samples.picture()), "no text layer"),
        "locked.pdf": (samples.pdf("Secret.", password="x"), "encrypted"),
        "half.pdf": (samples.pdf("Text.")[:400], "truncated"),
        "half.docx": (samples.word()[:4000], "truncated"),
        "locked.xlsx": (b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
        "sheet.pptx": (samples.workbook([["a"]]), "not a .pptx file"),
        "open.csv": ('a,b\n"c,d\ne,f\n', "row 2"),
        "deep.html": ("<div>" * 5000 + "Text.", "nested"),
        "old.doc": (b"\xd0\xcf", "Save it as .docx"),
        "film.mp4": (bytes(9), "not supported"),
    }
    for name, (content, _) in bad.items():
        library.write(name, content)
    for name in ("good.md", "~$travel.docx", ".DS_Store", "Thumbs.db"):
        library.write(name, "Fine.")

    causes = {each.path.rpartition("/")[2]: each.cause for each in library.ingest().failures}
    assert causes.keys() == bad.keys()
    assert not [causes[name] for name, (_, cause) in bad.items() if cause not in causes[name]]
    assert list(library.sources()) == ["good.md"]


def test_a_file_over_the_limit_is_refused_unread(library):
    with library.write("vast.pdf", b"").open("r+b") as file:
        file.truncate(500_000_001)
    assert "over 500,000,000 bytes" in library.ingest().failures[0].cause


def test_a_file_that_unpacks_past_the_limit_is_refused(library):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as package:
        package.writestr("word/document.xml", "<a/>")
        package.infolist()[0].file_size = 300_000_000

    with pytest.raises(LoadplanError, match="unpacks to over"):
        library.add("vast.docx", packed.getvalue())
