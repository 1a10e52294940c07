"""The text of whatever the site answers."""

import io

from openpyxl import load_workbook


def cells_of(content):
    sheets = load_workbook(io.BytesIO(content)).worksheets
    return [cell for sheet in sheets for row in sheet.iter_rows() for cell in row]


def text_of(response):
    if "spreadsheetml" in response["Content-Type"]:
        return "\n".join(str(cell.value) for cell in cells_of(response.content))
    return response.content.decode().replace("\r\n ", "")
