"""A script: reads a workbook from standard input, and prints its sheets as JSON.

Its arguments are the most rows, columns and characters. It imports nothing of the project,
so that it starts quickly.
"""

import io
import json
import sys
from contextlib import suppress

_MEMORY = 512 * 1024 * 1024


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _as_text(value: object) -> str:
    # Workbooks have no integers: the team 1860 arrives as 1860.0.
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def _read(data: bytes, max_rows: int, max_columns: int, room: int) -> dict[str, object]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    _limit_memory()
    print("started", end=" ", flush=True)
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        return {"fault": "encrypted"}
    sheets = []
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_index(index)
        if sheet.end is None:
            continue
        height, width = sheet.end[0] + 1, sheet.end[1] + 1
        if height > max_rows or width > max_columns:
            return {"last_cell": [height, width]}
        rows = []
        for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
            cells = list(map(_as_text, values))
            # Counted as its CSV would be: a file can use one long string in every cell.
            room -= width + sum(map(len, cells))
            if room < 0:
                return {"fault": "large"}
            if any(cells):
                rows.append((number, cells))
        sheets.append((about.name, rows))
    return {"sheets": sheets}


if __name__ == "__main__":
    print(json.dumps(_read(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))))
