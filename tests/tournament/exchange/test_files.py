import unicodedata

import pytest
from openpyxl.styles import Font

from tournament.exchange.team_lists import MAX_BYTES, read_team_list

from .lists import (
    NAMED,
    ROWS,
    XLS,
    A,
    B,
    C,
    D,
    as_csv,
    as_ods,
    as_xlsx,
    as_zip,
    ods_row,
    refusal,
    teams,
)

OLE = XLS[:512]


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "mac_roman",
        "cp850",
    ],
)
def test_every_usual_encoding_is_read(encoding):
    assert teams(as_csv().encode(encoding)) == NAMED


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize(
    "name", ["Jörg", "Käthe", "Günter", "Weiß", "René", "Ägidius", "Özil", "Ünal", "„Res“"]
)
def test_one_letter_tells_windows_from_mac(name, encoding):
    assert teams(f"Spieler 1;Spieler 2\n{name};Sepp".encode(encoding)) == [("", name, "Sepp")]


@pytest.mark.parametrize("name", ["Miloš", "D’Resi", "Šimon", "Iván"])
def test_rare_windows_letters_are_not_taken_for_umlauts(name):
    assert teams(f"Spieler 1;Spieler 2\n{name};Sepp".encode("cp1252")) == [("", name, "Sepp")]


def test_file_may_mix_encodings():
    assert teams(as_csv(ROWS[:2]).encode() + as_csv(ROWS[2:]).encode("cp1252")) == NAMED


def test_twice_encoded_umlauts_are_mended():
    assert teams(as_csv().encode().decode("cp1252").encode()) == NAMED


@pytest.mark.parametrize("separator", [";", ",", "\t", "|", ", ", " ; "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("rows", [ROWS, ROWS[1:]], ids=["header", "no header"])
def test_every_usual_separator_is_read(rows, separator, line_end):
    assert teams(as_csv(rows, separator, line_end)) == NAMED


def test_sep_line_names_the_separator():
    assert teams("sep=~\n" + as_csv(separator="~")) == NAMED


def test_csv_in_a_single_column_is_split():
    lines = as_csv(separator=",").splitlines()
    assert teams(as_xlsx(Teams=[[line] for line in lines])) == NAMED
    assert teams("\n".join(f'"{line}"' for line in lines)) == NAMED


def test_text_is_cleaned():
    messy = unicodedata.normalize("NFD", '" Jö\0rg\u202e\xa0\t\n Weiß\u200bmoser\x07\ud800"')
    assert teams(as_csv().replace(A, messy)) == NAMED


def test_open_quotation_mark_is_refused_with_its_row():
    assert "row 2 does not end" in refusal(as_csv().replace("Die K", '"Die K'))


@pytest.mark.parametrize(
    "data",
    [as_xlsx(), as_xlsx(Leer=[], Teams=ROWS), XLS, as_ods(), as_ods(ods_row(rows=1_048_000))],
    ids=["xlsx", "empty first sheet", "xls", "ods", "ods with empty repeats"],
)
def test_workbooks_are_read(data):
    assert teams(data) == NAMED
    assert read_team_list(data).problems == ()


def test_sheet_with_the_teams_is_found_and_the_others_are_named():
    data = as_xlsx(Info=[["Beginn", "19 Uhr"], ["Ort", "Gasthof"]], Teams=ROWS, Alt=ROWS[:2])
    assert teams(data) == NAMED
    assert read_team_list(data).problems == ("Only the sheet “Teams” was read, not “Info, Alt”.",)


def test_hidden_sheet_is_not_read():
    def hide(workbook):
        workbook["Alt"].sheet_state = "hidden"

    assert teams(as_xlsx(Alt=ROWS[:2], Teams=ROWS, edit=hide)) == NAMED


def test_rows_are_counted_as_the_spreadsheet_shows_them():
    data = as_xlsx(Teams=[[], [], *([None, *row] for row in ROWS)])
    assert [team.row for team in read_team_list(data).teams] == [4, 5]


def test_cell_with_two_lines_holds_two_players():
    rows = [["Team", "Spieler"], ["Die Kritischen", f"{A}\n{B}"], [1860, f"{C}\n{D}"]]
    assert teams(as_xlsx(Teams=rows)) == NAMED


def test_formatting_far_out_does_no_harm():
    def embolden(workbook):
        workbook["Teams"]["XFD1048576"].font = Font(bold=True)

    assert teams(as_xlsx(edit=embolden)) == NAMED


def with_cell(row, column):
    return as_xlsx(edit=lambda workbook: workbook["Teams"].cell(row, column, "x"))


def numbered_teams(count):
    return as_csv([ROWS[0], *([f"T{n}", f"A{n}", f"B{n}"] for n in range(count))])


REFUSED = {
    "no bytes": (b"", "is empty"),
    "only separators": (";;;\n \n;;;\n", "is empty"),
    "empty workbook": (as_xlsx(Leer=[]), "is empty"),
    "only headings": (as_csv(ROWS[:1]), "no teams under the headings in row 1"),
    "pdf": (b"%PDF-1.7\n", "a PDF"),
    "png": (b"\x89PNG\r\n\x1a\n", "a picture"),
    "jpeg": (b"\xff\xd8\xff\xe0", "a picture"),
    "heic": (b"\0\0\0\x18ftypheic", "a picture"),
    "docx": (as_zip({"word/document.xml": ""}), "Word file"),
    "doc": (OLE + "WordDocument\0".encode("utf-16-le"), "Word file"),
    "odt": (as_zip({"mimetype": "application/vnd.oasis.opendocument.text"}), "Word file"),
    "rtf": (rb"{\rtf1 Sepp}", "Word file"),
    "html": (b"<html><table>", "web page"),
    "zip": (as_zip({"teams.csv": as_csv()}), "ZIP archive"),
    "binary": (bytes(range(256)), "neither a table nor text"),
    "encrypted xlsx": (OLE + "EncryptedPackage\0".encode("utf-16-le"), "password"),
    "encrypted ods": (as_ods(manifest="<manifest:encryption-data/>"), "password"),
    "truncated xlsx": (as_xlsx()[:-200], "damaged or incomplete"),
    "truncated xls": (XLS[:1500], "damaged or incomplete"),
    "too many bytes": (b"x" * (MAX_BYTES + 1), "larger than 5 MB"),
    "zip bomb": (as_zip({"xl/workbook.xml": bytes(MAX_BYTES + 1)}), "larger than 5 MB"),
    "long text repeated": (as_ods(ods_row("x" * 9000, rows=999)), "larger than 5 MB"),
    "too many rows": (numbered_teams(5000), "reaches row 5001"),
    "cell far down": (with_cell(1_048_576, 16_384), "reaches row 1048576"),
    "cell far right": (with_cell(7, 16_384), "Row 7 has more than 256 columns"),
    "ods rows repeated": (as_ods(ods_row("x", rows=10**9)), "reaches row 1000000003"),
    "ods cells repeated": (as_ods(ods_row("x", columns=10**9)), "Row 4 has more than 256"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_unreadable_file_gets_its_own_sentence(kind):
    data, cause = REFUSED[kind]
    assert cause in refusal(data)


def test_list_may_reach_the_row_limit_and_trail_empty_rows():
    assert len(teams(numbered_teams(4999) + ";;\n" * 100_000)) == 4999
