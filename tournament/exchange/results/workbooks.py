"""Sheets as an xlsx workbook."""

import io
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tournament.exchange.results.sheet import Sheet

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

# In characters. The margin leaves room for the filter's button.
WIDEST_COLUMN, MARGIN = 45, 4
NOT_IN_XML = re.compile("[\ufffe\uffff]")


def xlsx_of(sheets: Sequence[Sheet]) -> bytes:
    from openpyxl import Workbook  # It would add a quarter of a second to every start.

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for sheet in sheets:
        _fill(workbook.create_sheet(sheet.title), sheet)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _fill(worksheet: "Worksheet", sheet: Sheet) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    for column, values in enumerate(zip(sheet.header, *sheet.rows, strict=True), 1):
        for row, value in enumerate(values, 1):
            if not isinstance(value, str):
                worksheet.cell(row, column, value)
            elif value:
                cell = worksheet.cell(row, column, NOT_IN_XML.sub("\ufffd", value))
                # openpyxl takes =1+1 for a formula. So would Excel, once someone edits the cell.
                cell.data_type, cell.quotePrefix = "s", True
        worksheet.cell(1, column).font = Font(bold=True)
        longest = max(len(str(value or "")) for value in values)
        width = min(longest + MARGIN, WIDEST_COLUMN)
        worksheet.column_dimensions[get_column_letter(column)].width = width
    worksheet.freeze_panes = "A2"
    worksheet.auto_filter.ref = worksheet.dimensions
