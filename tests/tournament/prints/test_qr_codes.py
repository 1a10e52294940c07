from hypothesis import given, settings
from hypothesis import strategies as st

from tournament.prints.qr_codes import derive, encode


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.binary(min_size=3, max_size=3), st.sampled_from([b"http://a/", b"https://" + b"x" * 60]))
def test_a_derived_code_is_the_one_that_segno_draws(secret, site):
    model, address = site + b"abc/", site + secret + b"/"

    assert derive(address, model, encode(model)) == encode(address)
