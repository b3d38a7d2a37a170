import csv
import io

import pytest

from sofra.spreadsheet import unguarded, write_rows


def written(*values):
    file = io.StringIO()
    write_rows(["header"], [values], file)
    return list(csv.reader(io.StringIO(file.getvalue())))[1]


@pytest.mark.parametrize("text", ["=1+1", "+90 216 000 00 00", "-eksi", "@SUM(A1)", "\t=1", "'=1"])
def test_text_that_a_spreadsheet_would_run_is_guarded_and_can_be_read_back(text):
    (cell,) = written(text)
    assert (cell, unguarded(cell)) == (f"'{text}", text)


def test_other_values_are_written_as_they_are():
    assert written("'t Hoekje", -3.5, None) == ["'t Hoekje", "-3.5", ""]
    assert unguarded("'t Hoekje") == "'t Hoekje"


def test_a_formula_after_a_semicolon_is_guarded_for_spreadsheets_that_split_there():
    text = 'Ali;=1+1;"@A1;Veli'
    (cell,) = written(text)
    assert (cell, unguarded(cell)) == ("Ali;'=1+1;'\"@A1;Veli", text)


@pytest.mark.parametrize("text", ["Ali\r=1+1", "Ali\n=1+1", "Ali\r\n"])
def test_a_line_break_of_any_kind_stays_inside_its_cell(text):
    file = io.StringIO()
    write_rows(["header"], [[text]], file)
    assert file.getvalue() == f'header\n"{text}"\n'
