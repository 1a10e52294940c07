"""The text of whatever the site answers."""

import io
import json

from django.db import connection
from openpyxl import load_workbook


def cells_of(content):
    sheets = load_workbook(io.BytesIO(content)).worksheets
    return [cell for sheet in sheets for row in sheet.iter_rows() for cell in row]


def text_of(response):
    if "spreadsheetml" in response["Content-Type"]:
        return "\n".join(str(cell.value) for cell in cells_of(response.content))
    return response.content.decode().replace("\r\n ", "").replace("\N{NO-BREAK SPACE}", " ")


def tables_with(*words):
    """The database's tables in which any of the words stands, in any column and any case."""
    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            text = str(cursor.fetchall()).casefold()
            spellings = [each for word in words for each in (word, json.dumps(word)[1:-1])]
            if any(each.casefold().replace("\\", "\\\\") in text for each in spellings):
                found.add(table)
    return found
