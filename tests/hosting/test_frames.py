"""The servers' short way reads and writes frames exactly as the websockets library does."""

from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from hosting.server.frames import client_frames, text_frame

payloads = st.binary() | st.sampled_from([125, 126, 127, 65_535]).map(bytes)
frames = st.builds(Frame, st.sampled_from([Opcode.TEXT, Opcode.BINARY, Opcode.CONT]), payloads, st.booleans())


@pytest.mark.parametrize(
    "text",
    ["", "호불호", "x" * 125, "x" * 126, "斗" * 42, "x" * 65_535, "x" * 65_536],
    ids=lambda text: str(len(text)),
)
def test_our_text_frame_is_the_librarys(text):
    assert text_frame(text.encode()) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


@given(st.lists(frames, max_size=4), st.data())
def test_whole_frames_are_read_and_a_cut_one_is_left_to_the_library(sent, data):
    wire = [frame.serialize(mask=True) for frame in sent]
    expected = [(raw[0], frame.data) for raw, frame in zip(wire, sent, strict=True)]
    ends = [0, *accumulate(map(len, wire))]
    near_an_end = st.builds(int.__add__, st.sampled_from(ends), st.integers(-9, 9))
    cut = data.draw(st.sampled_from(ends) | near_an_end.filter(lambda at: 0 <= at <= ends[-1]))
    assert client_frames(b"".join(wire)[:cut]) == (expected[: ends.index(cut)] if cut in ends else None)


@pytest.mark.parametrize(("size", "mask"), [(5, False), (65_536, True)])
def test_an_unmasked_or_long_frame_is_left_to_the_library(size, mask):
    assert client_frames(Frame(Opcode.TEXT, bytes(size)).serialize(mask=mask)) is None
