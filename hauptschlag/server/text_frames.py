"""A WebSocket's text frames, by RFC 6455, section 5.2."""

TEXT_FRAME, MASKED = b"\x81", 0x80


def text_frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return TEXT_FRAME + size.to_bytes(1) + payload
    if size < 2**16:
        return TEXT_FRAME + b"\x7e" + size.to_bytes(2) + payload
    return TEXT_FRAME + b"\x7f" + size.to_bytes(8) + payload


def short_text_in(data: bytes) -> bytes | None:
    """The payload, if this is just one whole, masked frame of under 126 ASCII characters."""
    size = len(data) - 6
    if not 0 < size < 126 or data[:2] != TEXT_FRAME + (MASKED | size).to_bytes(1):
        return None
    mask = (data[2:6] * 32)[:size]
    payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
    return payload if payload.isascii() else None
