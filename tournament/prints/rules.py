"""The rules in force on one page: what settles a quarrel at the table."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.prints.job import Job
from tournament.prints.typesetting import Copy
from tournament.rulebook.card_names import card_name
from tournament.rulebook.dice import DiceRulebook
from tournament.rulebook.games import rulebook_of
from tournament.rulebook.watten import Rung, WattenRulebook

Chapter = tuple[str, str]


def rules_sheet(job: Job) -> Copy:
    tournament = job.tournament
    book = rulebook_of(tournament)
    data = _dice(book) if isinstance(book, DiceRulebook) else _watten(book)
    data["house_rules"] = [rule._asdict() for rule in book.house_rules]
    data["extra_words"] = ", ".join(tournament.extra_words) if tournament.is_dice else ""
    data["words"] = {
        "house_rules": _("House rules"),
        "unusual": _("Different at this tournament"),
        "extra_words": _("Words that the organizers have added"),
    }
    return Copy("rules", _("%(game)s: the rules") % {"game": tournament.get_game_display()}, data)


def _watten(book: WattenRulebook) -> dict[str, object]:
    rest = {
        "name": _("All the others"),
        "remark": _("They can win only in the suit that opened the trick."),
        "cards": [],
    }
    return {
        "summary": _("Be the first to reach %(target)s points, and the game is yours.")
        % {"target": book.rules.target},
        "pictures": _("What beats what"),
        "example": _("From the top down, when Unter is the Schlag and Gras is trump:"),
        "ladder": [*map(_rung, book.ladder), rest],
        "chapters": list(_watten_chapters(book)),
    }


def _rung(rung: Rung) -> dict[str, object]:
    name, remark = {
        "hauptschlag": ("Hauptschlag", _("The Schlag in the trump suit.")),
        "schlag": (
            _("The other Schläge"),
            _("None is higher than another: the one played first wins."),
        ),
        "trump": (_("The trumps"), _("From the Sau down.")),
    }.get(rung.role, (rung.role.capitalize(), card_name(rung.cards[0])))
    return {"name": name, "remark": remark, "cards": rung.cards}


def _watten_chapters(book: WattenRulebook) -> Iterator[Chapter]:
    rules = book.rules
    opening = _(
        "Everyone cuts a card: the highest deals first, the lowest keeps the score. Each gets"
        " five cards. The player after the dealer names the Schlag, and the dealer names trump."
    )
    yield _("Dealing and naming"), opening
    tricks = _(
        "Whoever named the Schlag leads. You need not follow suit, nor try to win."
        " Three tricks bring 2 points."
    )
    yield _("Tricks"), tricks
    if rules.duty != "never":
        when = {
            "first_trick": _("The first trick opens with the Hauptschlag:"),
            "any_trick": _("Any trick opens with the Hauptschlag:"),
        }
        duty = _("whoever has a trump or a Kritischer must play one, until a Kritischer beats it.")
        yield _("Trumpf oder Kritisch"), f"{when[rules.duty]} {duty}"
    raising = _(
        "Once trump is named, either side may raise by one point. The other folds and gives up"
        " the old stake, accepts, or raises back. No side raises twice running."
    )
    yield _("Raising"), raising
    gespannt = _(
        "From %(points)s points on, nobody raises. The side that is gespannt folds and gives away"
        " 2 points, or plays and gives away 3 if it loses. If both are, the next win decides."
    )
    yield "Gespannt", gespannt % {"points": book.gespannt_from}
    maschine = _(
        "Max, Belle and Bisi all in your own hand? Show them once trump is named:"
        " your side scores 2 points without playing a card."
    )
    yield "Maschine", maschine
    time_called = _(
        "In a tournament the organizers may call time. Play out the cards you hold; the side"
        " that is then ahead has won the game. If you are level, deal once more."
    )
    yield _("The clock"), time_called


def _dice(book: DiceRulebook) -> dict[str, object]:
    win = book.rules.win
    if win == "trophy":
        summary = _(
            "Win three rounds with nobody else winning one in between, and with no mistake of"
            " your own, and the game is yours."
        )
    else:
        summary = ngettext(
            "Be the first to win %(rounds)s round, and the game is yours.",
            "Be the first to win %(rounds)s rounds, and the game is yours.",
            win,
        ) % {"rounds": win}
    doubt = _("Every line has to spell a word, and %(word)s is hardly one.")
    examples = [
        (book.good, _("Good"), _("Two words that cross. The joker fills a gap.")),
        (book.apart, _("Mistake"), _("The words do not touch.")),
        (book.doubtful, _("Doubtful"), doubt % {"word": book.doubtful.figure.words[2]}),
    ]
    return {
        "summary": summary,
        "pictures": _("Right and wrong"),
        "example": _(
            "Your figure has to be all of a piece; dice that meet only at a corner are not joined."
            " Wherever dice lie in a line, across or down, they have to spell a word."
        ),
        "figures": [
            {"name": name, "remark": remark, "tiles": [t._asdict() for t in picture.figure.tiles]}
            for picture, name, remark in examples
        ],
        "chapters": list(_dice_chapters(book)),
    }


def _dice_chapters(book: DiceRulebook) -> Iterator[Chapter]:
    rules = book.rules
    a_round = _(
        "All roll their eight dice once, and lay seven of them as a figure. Whoever first throws"
        " the last die into the bowl stops everybody. A right figure wins the round; after a"
        " wrong one it goes to nobody. If all pass, all roll anew."
    )
    yield _("A round"), a_round
    spelling = {
        "de": _("You play in German. Spell Ä, Ö, Ü and ß as AE, OE, UE and SS."),
        "en": _("You play in English."),
    }
    vote = _("A word that is not in the dictionary counts if one opponent accepts it.")
    yield _("Which words count"), f"{spelling[rules.language]} {vote}"
    joker = _(
        "You choose which letter a joker is. Where two words cross on it, it is that letter in"
        " both."
    )
    yield _("Joker"), joker
    if rules.win == "trophy":
        trophy = _(
            "Win a round and the trophy comes to you, showing silver. Win again while you have it"
            " and it shows gold; once more, and you have won. A wrong figure costs you the trophy,"
            " and nothing if you do not have it."
        )
        yield _("The trophy"), trophy
        tie = _("Among equals the trophy decides; failing that, you play on.")
    else:
        tie = _("If the lead is shared, you play on.")
    time_called = _(
        "In a tournament the organizers may call time. Whoever has won more rounds than the"
        " others then takes the table."
    )
    yield _("The clock"), f"{time_called} {tie}"
