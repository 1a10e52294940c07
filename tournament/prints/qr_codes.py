"""QR codes as SVG, quickly enough for several hundred on one sheet.

segno takes over a millisecond for a code. But with length and mask fixed, a code is linear in its
data: flipping one bit of an address always flips the same modules. So segno draws the first
address of a length and the effect of each bit, and all further codes follow by XOR.
"""

import re
from collections.abc import Sequence
from functools import cache
from math import isqrt

import segno

QUIET_ZONE = 4
LIGHT_THEN_DARK = re.compile(b"\x00*\x01+")


def qr_svgs(addresses: Sequence[str]) -> list[str]:
    models: dict[int, tuple[bytes, bytes]] = {}
    svgs = []
    for address in map(str.encode, addresses):
        if len(address) not in models:
            models[len(address)] = address, encode(address)
        svgs.append(_svg(derive(address, *models[len(address)])))
    return svgs


def encode(address: bytes) -> bytes:
    """Row by row, one byte for each module."""
    return b"".join(segno.make_qr(address, error="m", mode="byte", mask=2).matrix)


def derive(address: bytes, model: bytes, code: bytes) -> bytes:
    """What `encode` gives for the address, from the code of a model of the same length."""
    modules = int.from_bytes(code)
    for position, (ours, theirs) in enumerate(zip(address, model, strict=True)):
        if ours != theirs:
            modules ^= _effect(len(address), position, ours ^ theirs)
    return modules.to_bytes(len(code))


@cache
def _effect(length: int, position: int, bits: int) -> int:
    """The modules that change with these bits of one byte."""
    if lower := bits & (bits - 1):
        return _effect(length, position, lower) ^ _effect(length, position, bits ^ lower)
    address = bytearray(length)
    address[position] = bits
    return int.from_bytes(encode(bytes(address))) ^ _blank(length)


@cache
def _blank(length: int) -> int:
    return int.from_bytes(encode(bytes(length)))


def _svg(code: bytes) -> str:
    side = isqrt(len(code))
    size = side + 2 * QUIET_ZONE
    path = "".join(f"M0 {y}.5{_strokes(code[y * side : (y + 1) * side])}" for y in range(side))
    return (
        "<svg xmlns='http://www.w3.org/2000/svg'"
        f" viewBox='-{QUIET_ZONE} -{QUIET_ZONE} {size} {size}'>"
        f"<path fill='none' stroke='#000' d='{path}'/></svg>"
    )


def _strokes(row: bytes) -> str:
    return "".join(map(_stroke, LIGHT_THEN_DARK.findall(row)))


@cache
def _stroke(run: bytes) -> str:
    return f"m{run.count(0)} 0h{run.count(1)}"
