"""Settles a dispute at a dice table: is this word in the dictionary?"""

from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules_engine.dice.rules import Rules
from tournament.models import Link, Match
from tournament.views.access import match_view
from tournament.words import is_known
from tournament.words.spelling import fits_a_figure, has_only_letters, spell_plainly

LONGEST_WORD = 40


@require_safe
@match_view
def look_up(request: HttpRequest, link: Link, match: Match) -> JsonResponse:
    """A live table gives no dictionary help, not even by the pad of another round."""
    rules = match.tournament.house_rules
    if not isinstance(rules, Rules) or match.live or _plays_live(link):
        raise Http404
    word = request.GET.get("word", "").strip()[:LONGEST_WORD]
    known = is_known(word, rules.language, match.tournament.extra_words)
    message = _("“%(word)s” is in the dictionary, so it is good.") if known else _why_not(word)
    return JsonResponse({"known": known, "message": message % {"word": word}})


def _plays_live(link: Link) -> bool:
    current = Match.objects.open_to(link).without_result().order_by("round__number").first()
    return current is not None and current.live


def _why_not(word: str) -> str:
    if not has_only_letters(spell_plainly(word)):
        return _("Type one word, in the letters A to Z, Ä, Ö, Ü and ß. Spell a joker's letter out.")
    if not fits_a_figure(spell_plainly(word)):
        return _("“%(word)s” fits no figure: a word takes two to seven dice.")
    return _("“%(word)s” is not in the dictionary. It is good if one other player accepts it.")
