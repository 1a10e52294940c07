import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournament.names.shortening import short_name

SHORTENED = {
    "Josef Huber": "Josef H.",
    "Huber Sepp": "Sepp H.",
    "der Huber Sepp": "Sepp H.",
    "Huber-Sepp": "Sepp H.",
    "Huber, Josef": "Josef H.",
    "Huber,Josef": "Josef H.",
    "HUBER Zbigniew": "Zbigniew H.",
    "Obermaier Zbigniew": "Zbigniew O.",
    "Zbigniew Nowak": "Zbigniew N.",
    "Huber Anna Maria": "Anna H.",
    "Anna Maria Huber": "Anna H.",
    "Anna-Lena von Berg": "Anna-Lena B.",
    "von Berg, Anna-Lena": "Anna-Lena B.",
    "von Berg Anna-Lena": "Anna-Lena B.",
    "Dr. Eva Müller-Lüdenscheidt": "Eva M.",
    "Resi Öttl (geb. Maier)": "Resi Ö.",
    "Josef Huber jun.": "Josef H. jun.",
    "Josef Huber, sen.": "Josef H. sen.",
    "Josef Huber 2": "Josef H. 2",
    "Josef Huber 0171 2345678": "Josef H.",
    "J.Huber": "J. H.",
    "Huber J.": "J. H.",
    "Josef H.": "Josef H.",
    "sepp huber": "sepp H.",
    "Peter Werner": "Peter W.",
    "Sepp Huber, München": "Sepp H.",
    "Huber Sepp, SV Au": "Sepp H.",
    "Sepp, Huber": "Sepp H.",
    "Werner, Sepp": "Sepp W.",
    "Huber (Sepp)": "Sepp H.",
    "Sepp (Huber)": "Sepp H.",
    "Frau Huber": "Frau H.",
    "Herr Peter": "Herr P.",
    "Dr. Huber": "Dr. H.",
    "Frau Dr. Huber": "Frau H.",
    "der Huber": "der H.",
    "der Sepp": "der Sepp",
    "Sepp (2)": "Sepp (2)",
    "Wiggerl": "Wiggerl",
    "Huber": "Huber",
    "Hans-Peter": "Hans-Peter",
    "?": "?",
}


@pytest.mark.parametrize(("name", "short"), SHORTENED.items())
def test_the_surname_is_found_however_the_name_is_written(name, short):
    assert short_name(name) == short


@given(st.text(min_size=1, max_size=80))
def test_nobody_is_left_without_a_name(name):
    assert short_name(name)
