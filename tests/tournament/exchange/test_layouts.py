import pytest

from tournament.exchange.team_lists import ListedTeam, read_team_list

from .lists import NAMED, UNNAMED, A, B, C, D, as_csv, refusal, teams

K = "Die Kritischen"
PAIRS = f"{K};{A};{B}\n1860;{C};{D}"
APART = f"{K};{A};{B}\n1860;{C};{D}".replace(" ", ";").replace("Die;", "Die ")
SINGLES = f"{K};{A}\n{K};{B}\n1860;{C}\n1860;{D}"


@pytest.mark.parametrize(
    "header",
    [
        "Mannschaft;1. Spieler;2. Spieler",
        "TEAM NAME;Player One;Player Two",
        "team_name;player_a;player_b",
        "Name;Spieler*in 1;Spieler*in 2",
        "Team;Name;Partner",
        "Team;Name;Name",
        "Teamname:;Name (Spieler 1);Name (Spieler 2)",
        "Wie heißt euer Team?;Vor- und Nachname;Vor- und Nachname des Partners",
        "Team;Vorhand;Hinterhand",
        "Team;Name;Mit wem spielst du?",
        "Équipe;Joueur 1;Joueur 2",
        "Team;Spieler;\n;1;2",
    ],
)
def test_other_header_words_are_understood(header):
    assert teams(f"{header}\n{PAIRS}") == NAMED


@pytest.mark.parametrize(
    "header",
    [
        "Team;Vorname;Nachname;Vorname;Nachname",
        "Team;Vorname;Name;Vorname;Name",
        "Name;Vorname 1;Nachname 1;Vorname 2;Nachname 2",
        "Team;First name;Last name;Partner's first name;Partner's last name",
        "Team;Spieler 1;;Spieler 2;\n;Vorname;Nachname;Vorname;Nachname",
        "Team;Spieler 1;;Spieler 2;",
        "",
    ],
)
def test_first_and_last_names_are_joined(header):
    assert teams(f"{header}\n{APART}") == NAMED


def test_last_name_may_come_first():
    text = "Name;Vorname;Name;Vorname\nWeißmoser;Jörg;Zirnöder;Resi"
    assert teams(text) == [("", A, B)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Team;Name\n{SINGLES}", NAMED),
        (SINGLES, NAMED),
        (f"Team;Name\n{K};{A}\n1860;{C}\n{K.upper()};{B}\n1860;{D}", NAMED),
        (f"Team;Name\n{K};{A}\n;{B}\n1860;{C}\n;{D}", NAMED),
        (f"Nr;Team;Name\n1;{K};{A}\n2;{K};{B}\n3;1860;{C}\n4;1860;{D}", NAMED),
        (f"Nr;Team;Name\n1;{K};{A}\n1;;{B}\n2;1860;{C}\n2;;{D}", NAMED),
        (f"Team;Name\n1;{A}\n1;{B}\n2;{C}\n2;{D}", UNNAMED),
        (f"Nr;Name\n1;{A}\n;{B}\n2;{C}\n;{D}", UNNAMED),
        (f"1;{A}\n1;{B}\n2;{C}\n2;{D}", UNNAMED),
    ],
)
def test_one_player_a_row_makes_pairs(text, expected):
    assert teams(text) == expected


@pytest.mark.parametrize("joiner", [" & ", "/", " und ", " - ", ", ", " + "])
@pytest.mark.parametrize("header", ["Team;Spieler", "Name;Spieler", ""])
def test_both_players_may_share_a_cell(header, joiner):
    assert teams(f"{header}\n{K};{A}{joiner}{B}\n1860;{C}{joiner}{D}") == NAMED


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{A};{B}\n{C};{D}", UNNAMED),
        (f"{A};{B};{K}\n{C};{D};1860", NAMED),
        (f"Preiswatten 2027\n\n1;{K};{A};{B};ja\n2;1860;{C};{D};\nSumme;2", NAMED),
        (f"1.\t{A} & {B}\n2.\t{C} & {D}", UNNAMED),
        (f"Watten\nim Gasthof\nam Freitag\n{PAIRS}", NAMED),
        (f"Team;Name;Partner\n{PAIRS}".replace(";", "   "), NAMED),
        (f"Name;Partner\n{A};sucht Partner", [("", A)]),
        (f"Teams:\n{K}: Sepp & Resi", [(K, "Sepp", "Resi")]),
        (f"Nr;Team\n1;{A} / {B}\n2;{C} / {D}", UNNAMED),
        (f"Die Mannschaft;{A};{B}\nTeam 2;{C};{D}", [("Die Mannschaft", A, B), ("Team 2", C, D)]),
        (f"{K};Sepp;Resi\n1860;Hans;Vroni", [(K, "Sepp", "Resi"), ("1860", "Hans", "Vroni")]),
    ],
)
def test_players_are_found_by_what_the_columns_hold(text, expected):
    assert teams(text) == expected


@pytest.mark.parametrize(
    "lines",
    [
        "{} & {}\n{} & {}",
        "{}, {}\n{}, {}",
        "1) {} u. {}\n2) {} and {}",
        "1.{}, {}\n2.{}, {}",
        "1. {}; {}\n2. {}; {}",
        "Team 1: {} – {}\nTeam 2: {} mit {}",
        "- {} / {}\n• {} / {} 🍺",
        "1️⃣ {} & {}\n2️⃣ {} & {}",
        "[01.02.27, 19:01:11] Wastl: {} & {}\n[19:05, 1.2.2027] +49 170 0000000: {} & {}",
        "01.02.27, 19:01 - Wastl: {} & {}\n2/1/27, 7:05 PM - Vroni: {}, {}",
        "Anmeldung Watt-Turnier März\nServus, wer spielt mit?\n{} & {}\n{} & {}\nDanke und Gruß!",
        "Wir sind dabei: {} & {}\n{} und {} sind dabei!\nBis Samstag\nLG Wastl",
        "Teams\n1. {} & {}\n2. {} & {}",
        "1 {} & {}\n2 {} & {}",
        "Teams:\n{} & {} (bezahlt)\n{} & {} - kommt später",
    ],
)
def test_chat_lines_are_read(lines):
    assert teams(lines.format(A, B, C, D)) == UNNAMED


@pytest.mark.parametrize(
    "line",
    [
        "{}: {} & {}",
        "*{}*: {}, {}",
        "{} - {} / {}",
        "- {}, {}, {}",
        "{} ({} und {})",
        "[19:01] Wastl: {}: {} & {}",
    ],
)
def test_chat_line_may_name_its_team(line):
    assert teams("\n".join(line.format(*team) for team in NAMED)) == NAMED


def test_comma_within_a_name_joins_nobody():
    assert teams("Huber, Sepp / Maier, Resi") == [("", "Huber, Sepp", "Maier, Resi")]


def test_chat_keeps_numbers_and_lone_players_and_says_what_it_skipped():
    listed = read_team_list(f"Wer kommt?\n7. {A} & {B} (bezahlt)\n8. {C} & ? (später)\n9.")
    assert listed.teams == (ListedTeam("", (A, B), 2, 7, paid=True), ListedTeam("", (C,), 3, 8))
    assert listed.problems == (
        "Row 1 names no players and was skipped: “Wer kommt?”.",
        "Row 3: the note “später” was left out.",
        f"Row 3: {C} has no partner yet.",
    )


@pytest.mark.parametrize(
    "footer",
    ["Summe;2;", "Stand: 1.2.2027", ";Bitte das Startgeld mitbringen!", "Die Späten;?;N.N."],
)
def test_row_without_players_is_skipped_and_named(footer):
    text = as_csv() + footer
    assert teams(text) == NAMED
    [problem] = read_team_list(text).problems
    assert problem.startswith("Row 4 names no players")


def test_repeated_header_is_no_team():
    assert teams(f"{as_csv()}{as_csv()}") == NAMED * 2


def test_team_above_the_header_is_named():
    [problem] = read_team_list(f"Nachzügler;Hans Au;Vroni Au\n{as_csv()}").problems
    assert problem.startswith("Row 1 stands above the headings")


def test_unknown_column_is_named_and_a_phone_number_is_not():
    listed = read_team_list(f"Spieler 1;Spieler 2;Telefon;Ersatz\n{A};{B};privat;{C}")
    assert listed.problems == (f"Column D was left out; in row 2 it says “{C}”.",)


def test_club_number_and_mail_come_along():
    text = f"Startnr.;Verein;Name;Partner;E-Mail;Paid\n007;FFW Süd;{A};{B};j@example.org;x"
    assert read_team_list(text).teams == (
        ListedTeam("", (A, B), 2, 7, "FFW Süd", "j@example.org", paid=True),
    )


@pytest.mark.parametrize(
    ("mark", "paid"),
    [
        ("Ja", True),
        ("WAHR", True),
        ("✓", True),
        ("10,00 €", True),
        ("schon bezahlt, am 3.2. per PayPal", True),
        ("0", False),
        ("-", False),
        ("nicht bezahlt", False),
    ],
)
def test_paid_marks_are_understood(mark, paid):
    listed = read_team_list(f"Name;Partner;bezahlt\n{A};{B};{mark}")
    assert (listed.teams[0].paid, listed.problems) == (paid, ())


@pytest.mark.parametrize("mark", ["bar am Abend", "ja, nur Sepp", "J. Berg zahlt", "✓ Sepp", "am"])
@pytest.mark.parametrize("text", [f"Name;Partner;bezahlt\n{A};{B};%s", f"1. {A} & {B} (%s)"])
def test_a_yes_with_a_but_is_not_paid_and_is_pointed_out(text, mark):
    listed = read_team_list(text % mark)
    assert not listed.teams[0].paid
    assert f"“{mark}”" in listed.problems[0]


@pytest.mark.parametrize(
    "remark", ["Partner", "Partner offen", "sucht noch Partner", "wird nachgemeldet"]
)
@pytest.mark.parametrize(
    "text", [f"Spieler 1;Spieler 2\n{C};{D}\n{A};%s", f"\n1. {C} & {D}\n2. {A} & %s"]
)
def test_a_remark_on_a_missing_partner_is_no_player(text, remark):
    listed = read_team_list(text % remark)
    assert [team.players for team in listed.teams] == [(C, D), (A,)]
    assert listed.problems == (f"Row 3: {A} has no partner yet.",)


def test_a_team_name_needs_no_space_after_its_colon():
    assert teams("\n".join("{}:{}, {}".format(*team) for team in NAMED)) == NAMED
    assert teams(f"Kartler:innen:{A} & {B}") == [("Kartler:innen", A, B)]


def test_a_surname_with_a_particle_may_come_first():
    assert teams("Name\nvon Berg, Hans Peter", team_size=1) == [("", "von Berg, Hans Peter")]
    assert teams("1. Van Nguyen, Ben Maier") == [("", "Van Nguyen", "Ben Maier")]


def test_values_that_make_no_sense_are_named():
    listed = read_team_list(f"Nr;Name;Partner;Mail;bezahlt\n4a;{A};{B};hat keine;halb")
    assert listed.teams == (ListedTeam("", (A, B), 2),)
    assert listed.problems == (
        "Row 2: “4a” is no team number and was left out.",
        "Row 2: “hat keine” is no mail address and was left out.",
        "Row 2: “halb” was taken to mean “not paid”.",
    )


def test_only_the_first_team_keeps_a_repeated_number():
    listed = read_team_list(f"3. {A} & {B}\n3. {C} & {D}")
    assert [team.number for team in listed.teams] == [3, None]
    assert "the number 3 (rows 1, 2)" in listed.problems[0]


@pytest.mark.parametrize("text", [f"{A}\n{B}", f"Name\n{A}\n{B}", f"Nr;Name\n1;{A}\n2;{B}"])
def test_list_of_single_names_is_read_only_for_a_game_of_singles(text):
    assert teams(text, team_size=1) == [("", A), ("", B)]
    assert "nothing says who plays together" in refusal(text)


def test_name_may_have_80_characters_but_no_more():
    assert teams(as_csv().replace(C, "x" * 80))[1] == ("1860", "x" * 80, D)
    for name in (C, "1860"):
        message = refusal(as_csv().replace(name, "x" * 81))
        assert message.startswith("Row 3:")
        assert "longer than 80 characters" in message


@pytest.mark.parametrize("long_name", ["Zirnöder " * 20, "x" * 9000])
@pytest.mark.parametrize("line", ["{};{}", "Name;Partner\n{};{}", "{} & {}"])
def test_long_name_is_refused_in_every_layout(line, long_name):
    text = "\n".join([line.format(A, B), line.splitlines()[-1].format(C, long_name)])
    assert "longer than 80 characters" in refusal(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sepp;Huber\nResi;Maier", "not clear which columns hold the players (from row 1 on)"),
        (f"{A};{B};{C}", "not clear which columns"),
        (f"{A} & {B}\n{A} & {B} & {C} & {D}", "row 2 has more than 2 players"),
        (f"Team;Name\n{SINGLES}\n1860;Hans Au", "row 4 has more than 2 players"),
        (f"Spieler 1;Spieler 2;Spieler 3\n{A};{B};\n{A};{B};{C}", "row 3 has more than 2 players"),
        (f"Team;Spieler;Team;Spieler\n{K};{A};1860;{C}", "Both column A and column C"),
        (f"Team,Name,Partner\nSchellen, was sonst,{A},{B}", "Row 2 has more cells than"),
        (f"Team\n{K}\nBisi und Belle\nGras & Co", "No players were found"),
        ("Wir sehen uns um acht.", "No players were found"),
    ],
)
def test_ambiguous_list_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text)


def test_number_in_a_team_name_is_kept_where_lines_are_not_numbered():
    assert teams(f"3 Kritische: {A} & {B}\n1860: {C} & {D}") == [("3 Kritische", A, B), NAMED[1]]


def test_doubtful_team_column_is_pointed_out():
    assert read_team_list(f"{A};{B};Au\n{C};{D};Tölz").problems == (
        "The list has no headings; column C was taken as the team's name.",
    )


def test_partners_find_each_other_whichever_apostrophe_they_typed():
    assert teams(f"Team;Name\nD'Buam;{A}\nD’Buam;{B}") == [("D'Buam", A, B)]


def test_a_number_beside_a_name_is_left_out_with_a_word():
    listed = read_team_list(f"Nr.;Name\n1;{A} / 0171 234567", team_size=1)

    assert listed.teams[0].players == (A,)
    assert listed.problems == ("Row 2: “0171 234567” is no name and was left out.",)
