"""What a seat may ask of its table apart from a move, and which of that is stored."""

from play.frames import Ask, Refused, Status
from play.models import Control
from play.state.draft import Draft
from play.storage.journal import Journal
from rules_engine.contract import Json


def allowed(journal: Journal, seat: int | None, view: Json) -> list[Ask]:
    status = journal.status
    if seat is None or status is Status.STOPPED:
        return []
    if status is Status.OVER:
        return [Ask.SAY]
    course, conduct, hosting = journal.course, journal.course.conduct, journal.hosting
    side, is_playing = course.side_of(seat), status is Status.PLAYING
    is_running = is_playing and conduct.pause is None
    has_pause_left = side not in conduct.paused_sides and hosting.may_pause(course.waiting.phase)
    has_seat = seat not in journal.bots
    conditions = (
        (Ask.PAUSE, is_running and has_seat and has_pause_left),
        (Ask.RESUME, conduct.pause is not None and conduct.pause.side == side),
        (Ask.BACK, seat in conduct.bots),
        (Ask.CALL, not hosting.terms.is_friendly and seat not in conduct.calling),
        (Ask.UNCALL, seat in conduct.calling),
        (Ask.SIGNAL, is_playing and has_seat and hosting.may_signal(view)),
        (Ask.SAY, True),
        (Ask.HINT, is_playing and hosting.may_hint(view)),
    )
    return [ask for ask, is_allowed in conditions if is_allowed]


def may(journal: Journal, seat: int, ask: Ask) -> bool:
    return ask in allowed(journal, seat, journal.course.view(seat))


def require(journal: Journal, seat: int, ask: Ask) -> None:
    if not may(journal, seat, ask):
        raise Refused("not_now", f"'{ask}' is not among the view's 'table.may'.")


def draft(journal: Journal, seat: int, ask: Ask) -> Draft:
    require(journal, seat, ask)
    match ask:
        case Ask.PAUSE:
            return journal.draft().control(Control.PAUSED, side=journal.course.side_of(seat))
        case Ask.RESUME:
            return journal.draft().control(Control.RESUMED)
        case Ask.BACK:
            return journal.draft().control(Control.BOT_LEFT, seat=seat)
        case Ask.CALL:
            return journal.draft().control(Control.CALLED, seat=seat)
    return journal.draft().control(Control.CALL_ENDED, seats=[seat])
