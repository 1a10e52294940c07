"""The ids of a table's stored moves, by which a move that is sent again is known."""

# No UTF-8 text has this byte, so no id can be mistaken for a part of others.
BETWEEN = b"\xff"


class MoveIds:
    """One run of bytes: for a long match, a set of strings would outweigh the table's sockets."""

    __slots__ = ("_ids",)

    def __init__(self) -> None:
        self._ids = bytearray(BETWEEN)

    def add(self, seat: int | None, move_id: str) -> None:
        if move_id:
            self._ids += _entry(seat, move_id)

    def has(self, seat: int, move_id: str) -> bool:
        return BETWEEN + _entry(seat, move_id) in self._ids


def _entry(seat: int | None, move_id: str) -> bytes:
    return f"{seat} {move_id}".encode(errors="surrogatepass") + BETWEEN
