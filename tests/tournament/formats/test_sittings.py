from math import ceil

from hypothesis import given
from hypothesis import strategies as st

from tournament.formats.sittings import Claim, Spot, allot

claims = st.lists(
    st.builds(
        Claim,
        number=st.integers(1, 30),
        live=st.booleans(),
        fixed_tables=st.lists(st.integers(1, 8), max_size=2).map(tuple),
    ),
    unique_by=lambda claim: claim.number,
)


@given(claims, st.integers(1, 8))
def test_paper_matches_fill_the_fewest_sittings_and_live_ones_stay_out_of_their_way(claims, tables):
    spots = allot(claims, tables)
    paper = [spots[claim.number] for claim in claims if not claim.live]
    live = [spots[claim.number] for claim in claims if claim.live]
    assert len({*paper, *live}) == len(claims)
    assert all(spot.table <= tables for spot in paper)
    assert max((spot.sitting for spot in paper), default=0) == ceil(len(paper) / tables)
    assert {spot.table for spot in live}.isdisjoint(spot.table for spot in paper)


@given(claims)
def test_with_tables_for_all_every_match_keeps_the_number_it_was_drawn_at(claims):
    assert allot(claims, None) == {claim.number: Spot(1, claim.number) for claim in claims}
