from datetime import date
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from sofra.errors import SofraError
from sofra.importing import xlsx_file

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
HEADER = ["Mekan Adı", "Enlem", "Boylam"]


def cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else ""
    if isinstance(value, date):
        return f'<c r="{place}" s="1"><v>{(value - date(1899, 12, 30)).days}</v></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def worksheet(rows, more_rows, after):
    cells = (
        f'<row r="{y}">{"".join(cell(f"{chr(65 + x)}{y}", value) for x, value in enumerate(row))}</row>'
        for y, row in enumerate(rows, 1)
    )
    return f"<worksheet {MAIN}><sheetData>{''.join(cells)}{more_rows}</sheetData>{after}</worksheet>"


def relations(targets, kind):
    items = (f'<Relationship Id="{key}" Type="{RELATIONS}/{kind}" Target="{path}"/>' for key, path in targets.items())
    return f"<Relationships>{''.join(items)}</Relationships>"


@pytest.fixture
def workbook(tmp_path):
    def write(more_rows="", after="", **sheets):
        listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        parts = {
            "_rels/.rels": relations({"book": "xl/workbook.xml"}, "officeDocument"),
            "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relations({name: f"worksheets/{name}.xml" for name in sheets}, "worksheet"),
            "xl/styles.xml": f'<styleSheet {MAIN}><cellXfs><xf/><xf numFmtId="16"/></cellXfs></styleSheet>',
            **{f"xl/worksheets/{name}.xml": worksheet(rows, more_rows, after) for name, rows in sheets.items()},
        }
        with ZipFile(tmp_path / "venues.xlsx", "w", ZIP_DEFLATED) as archive:
            for part in parts.items():
                archive.writestr(*part)
        return tmp_path / "venues.xlsx"

    return write


def test_a_workbook_reads_like_the_clean_csv(workbook, load):
    clean, _ = load("id,name,lat,lon,phone,price,rating\n17,1453,40.98363,29.02,905320000001,average,4.1\n")
    rows = [[], ["", "Mekanlar"], ["", "ID", *HEADER, "Telefon", "Fiyat", "Puan"], []]
    rows.append(["", 17, 1453, 40.98363, 29.02, 905320000001, 2, 4.0999999999999996])
    venues, report = load(workbook(Notlar=[["Ocak listesi"]], Liste=rows, Bos=[]))
    assert venues == clean
    assert "passed over the sheets 'Notlar', 'Bos'" in report


@pytest.mark.parametrize(
    ("title", "value", "cause"),
    [
        ("Puan", date(2027, 5, 4), "rating was turned into a date"),
        ("Mahalle", date(2027, 5, 19), "neighbourhood was turned into a date"),
        ("ID", 12345678901234567890, "id was rounded"),
    ],
)
def test_a_value_that_excel_spoilt_is_named_with_its_row(workbook, load, title, value, cause):
    with pytest.raises(SofraError, match=f"sheet Liste, row 4: {cause}"):
        load(workbook(Liste=[[], [], [*HEADER, title], ["A", 41, 29, value]]))


def test_several_sheets_of_venues_need_a_choice(workbook, load):
    path = workbook(Eski=[HEADER, ["A", 41, 29]], Yeni=[HEADER, ["B", 41, 29]])
    with pytest.raises(SofraError, match=r"'Eski', 'Yeni' .*--sheet"):
        load(path)
    assert list(load(path, sheets=("Yeni",))[0]) == ["B"]


def test_a_merged_cell_holds_for_each_of_its_rows(workbook, load):
    rows = [["İlçe", *HEADER], ["Şişli", "A", 41, 29], ["", "B", 41, 29]]
    venues, _ = load(workbook(after='<mergeCells><mergeCell ref="A2:A3"/></mergeCells>', Liste=rows))
    assert venues["B"].district == "Şişli"


def test_a_small_file_that_unpacks_past_the_limit_is_refused(workbook, load, monkeypatch):
    monkeypatch.setattr(xlsx_file, "LARGEST_FILE", 50_000)
    with pytest.raises(SofraError, match="unpacks to more than"):
        load(workbook(more_rows=" " * 50_000, Liste=[HEADER]))


def test_a_stray_distant_cell_is_refused_but_distant_formatting_is_not(workbook, load):
    rows = [HEADER, ["A", 41, 29]]
    assert "A" in load(workbook(more_rows='<row r="900000"><c r="Z900000" s="1"/></row>', Liste=rows))[0]
    with pytest.raises(SofraError, match="stray cells"):
        load(workbook(more_rows=f'<row r="900000">{cell("Z900000", 1)}</row>', Liste=rows))


def test_a_file_that_is_no_workbook_is_refused(file, load):
    with pytest.raises(SofraError, match=r"not a readable \.xlsx"):
        load(file("name,lat,lon\n", "venues.xlsx"))
