"""QR codes as SVG, quickly enough for several hundred on one sheet."""

import re

import segno

QUIET_ZONE = 4
DARK_RUN = re.compile(b"\x01+")


def qr_svg(address: str) -> str:
    # A fixed mask: trying all eight takes several times as long.
    rows = segno.make_qr(address, error="m", mask=2).matrix
    size = len(rows) + 2 * QUIET_ZONE
    path = "".join(f"M0 {y}.5{_strokes(bytes(row))}" for y, row in enumerate(rows))
    return (
        "<svg xmlns='http://www.w3.org/2000/svg'"
        f" viewBox='-{QUIET_ZONE} -{QUIET_ZONE} {size} {size}'>"
        f"<path fill='none' stroke='#000' d='{path}'/></svg>"
    )


def _strokes(row: bytes) -> str:
    strokes, x = [], 0
    for run in DARK_RUN.finditer(row):
        start, end = run.span()
        strokes.append(f"m{start - x} 0h{end - start}")
        x = end
    return "".join(strokes)
