"""The short cut for small frames reads just what the `websockets` library writes."""

from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from hauptschlag.server.text_frames import short_text_in


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("{}a\0\x7fß", max_size=130) | st.integers(120, 130).map(lambda size: "x" * size))
def test_only_one_whole_masked_short_ascii_frame_takes_the_short_cut(text):
    payload = text.encode()
    frame = Frame(Opcode.TEXT, payload).serialize(mask=True)
    others = [
        frame[:-1],
        frame + frame,
        Frame(Opcode.TEXT, payload).serialize(mask=False),
        Frame(Opcode.TEXT, payload, fin=False).serialize(mask=True),
        Frame(Opcode.BINARY, payload).serialize(mask=True),
    ]

    assert short_text_in(frame) == (payload if text.isascii() and 0 < len(text) < 126 else None)
    assert [short_text_in(other) for other in others] == [None] * len(others)
