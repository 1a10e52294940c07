"""Small team lists in every format. All names are invented."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tournament.exchange.team_lists import UnreadableList, read_team_list

SAMPLES = Path(__file__).with_name("samples")
XLS = (Path(__file__).with_name("workbooks") / "teams.xls").read_bytes()

A, B, C, D = "Jörg Weißmoser", "Resi Zirnöder", "Sepp Brünnlhofer", "Käthe Haslwander"
ROWS = [["Team", "Spieler 1", "Spieler 2"], ["Die Kritischen", A, B], [1860, C, D]]
NAMED = [("Die Kritischen", A, B), ("1860", C, D)]
UNNAMED = [("", A, B), ("", C, D)]


def teams(data, **options):
    return [(team.name, *team.players) for team in read_team_list(data, **options).teams]


def refusal(data, **options):
    with pytest.raises(UnreadableList) as caught:
        read_team_list(data, **options)
    return str(caught.value)


def as_csv(rows=ROWS, separator=";", line_end="\n"):
    return "".join(separator.join(map(str, row)) + line_end for row in rows)


def as_xlsx(*, edit=lambda workbook: None, **sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in (sheets or {"Teams": ROWS}).items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    edit(workbook)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def as_zip(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def ods_row(*values, rows=1, columns=1):
    def cell(value):
        kind = "string" if isinstance(value, str) else f'float" office:value="{value}'
        return (
            f'<table:table-cell office:value-type="{kind}" '
            f'table:number-columns-repeated="{columns}"><text:p>{value}</text:p></table:table-cell>'
        )

    cells = "".join(map(cell, values)) + '<table:table-cell table:number-columns-repeated="16000"/>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def as_ods(after="", manifest="<manifest/>"):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    rows = "".join(ods_row(*row) for row in ROWS)
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Teams">{rows}{after}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return as_zip(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": manifest,
            "content.xml": content,
        }
    )
