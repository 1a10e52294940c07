from collections.abc import Iterator
from datetime import datetime

from django.db import models
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.models.results import Result
from tournament.models.signed import Signed
from tournament.models.tournaments import Tournament


class Action(models.TextChoices):
    """What can happen to a tournament. Each label is a sentence that the details fill in."""

    CREATED = "created", _("Tournament created.")
    IMPORTED = "imported", _("Tournament imported from a file.")
    RESTORED = "restored", _("Backup of %(made)s restored; later changes are missing.")
    SIDE_EVENT_CREATED = "side_event_created", _("Dice side event created.")
    SETTINGS_CHANGED = "settings_changed", _("Settings changed.")
    FORMAT_CHANGED = "format_changed", _("Format changed.")
    TIMETABLE_SET = "timetable_set", _("Timetable changed.")
    TIMETABLE_SHIFTED = "timetable_shifted", _("Timetable from round %(round)s: %(minutes)s min.")
    TIMETABLE_REMOVED = "timetable_removed", _("Timetable removed.")
    CLOSED = "closed", _("Tournament closed.")
    REOPENED = "reopened", _("Tournament opened again.")
    ANNOUNCED = "announced", _("Announced: %(text)s")
    ANNOUNCEMENT_ENDED = "announcement_ended", _("The announcement is taken down.")
    COUNTED_AS = "counted_as", _("In the all-time table, %(name)s counts as %(into)s.")
    COUNTED_AS_BEFORE = "counted_as_before", _("In the all-time table, %(name)s counts as before.")
    PERSON_ERASED = "person_erased", _("A person's data is erased.")
    CONTACTS_DELETED = "contacts_deleted", _("The mail addresses are deleted: their time is up.")

    SIGN_UP_OPENED = "sign_up_opened", _("Sign-up opened.")
    SIGN_UP_CLOSED = "sign_up_closed", _("Sign-up closed.")
    SIGNED_UP = "signed_up", _("Signed up: %(names)s.")
    MOVED_UP = "moved_up", _("Moved up from the waiting list: %(names)s.")
    ENTRY_CORRECTED = "entry_corrected", _("Entry corrected: %(names)s.")
    ENTRY_CANCELLED = "entry_cancelled", _("Entry cancelled: %(names)s.")
    PARTNERS_DRAWN = "partners_drawn", _("Team %(team)s drawn from the singles.")

    TEAM_ADDED = "team_added", _("Team %(team)s added.")
    TEAM_CHANGED = "team_changed", _("Team %(team)s changed.")
    TEAM_REMOVED = "team_removed", _("Team %(team)s removed.")
    TEAMS_IMPORTED = "teams_imported", _("Team list read. New teams: %(count)s.")
    WITHDRAWN = "withdrawn", _("Team %(team)s withdrawn.")
    REINSTATED = "reinstated", _("Team %(team)s is back in.")
    SITS_OUT = "sits_out", _("Team %(team)s sits out round %(round)s.")
    PLAYS_AFTER_ALL = "plays_after_all", _("Team %(team)s no longer sits out.")
    SUBSTITUTED = "substituted", _("Team %(team)s: %(new)s takes the seat of %(old)s.")
    ADJUSTED = "adjusted", _("Team %(team)s: %(points)s points.")
    PLAYED_OFF = "played_off", _("Play-off, in finishing order: %(teams)s.")
    LINK_RENEWED = "link_renewed", _("New link for %(holder)s.")
    TABLES_PREPARED = "tables_prepared", _("Table numbers prepared, up to %(count)s.")

    CHECKED_IN = "checked_in", _("No. %(team)s checked in.")
    CHECKED_OUT = "checked_out", _("No. %(team)s is not here after all.")
    PAID = "paid", _("No. %(team)s has paid.")
    UNPAID = "unpaid", _("No. %(team)s has not paid after all.")
    NO_SHOWS_LEFT_OUT = "no_shows_left_out", _("Not here, and left out of the draw: %(count)s.")
    CODES_MADE = "codes_made", _("QR codes made for %(address)s.")
    CODES_REPLACED = "codes_replaced", _("Only QR codes for %(address)s are in use.")
    PHONE_ARRIVED = "phone_arrived", _("A phone has reached %(address)s.")

    DRAWN = "drawn", _("Round %(round)s drawn.")
    TYPED_IN = "typed_in", _("Round %(round)s typed in.")
    PUBLISHED = "published", _("Round %(round)s published.")
    TAKEN_BACK = "taken_back", _("Round %(round)s taken back.")
    TEAMS_SWAPPED = "teams_swapped", _("%(first)s and %(second)s changed places.")
    SEATS_SWAPPED = "seats_swapped", _("%(first)s and %(second)s changed seats.")
    PAIRED = "paired", _("%(first)s now plays %(second)s.")
    SEATED = "seated", _("%(player)s joins the table.")
    PLAYS_ON_WITHOUT = "plays_on_without", _("The table plays on without %(players)s.")
    BACK_AT_TABLE = "back_at_table", _("%(player)s plays after all.")
    BYE_GIVEN = "bye_given", _("%(team)s has a bye in round %(round)s.")
    TAKEN_OUT = "taken_out", _("%(team)s misses round %(round)s.")
    TREE_FOLLOWED = "tree_followed", _("The pairings of round %(round)s follow a correction.")
    TIME_CALLED = "time_called", _("Time called in round %(round)s.")
    TIME_UNCALLED = "time_uncalled", _("Round %(round)s is played out after all.")
    SET_LIVE = "set_live", _("Now played live.")
    SET_PAPER = "set_paper", _("Now played on paper.")
    ROLES_SET = "roles_set", _("%(dealer)s deals, %(scribe)s writes.")
    SCRIBE_SET = "scribe_set", _("%(scribe)s writes.")
    ROLES_OPEN = "roles_open", _("Dealer and scribe are to be cut at the table.")

    REMINDED = "reminded", _("Start announced. Matches: %(count)s.")
    START_PROPOSED = "start_proposed", _("Another start proposed: %(start)s.")
    START_AGREED = "start_agreed", _("Another start agreed: %(start)s.")
    PROPOSAL_DROPPED = "proposal_dropped", _("The proposed start is dropped.")
    TOO_LATE = "too_late", _("Not at the table 15 minutes after the start: %(teams)s.")
    DESERTED = "deserted", _("Nobody was at the table when the round ended.")

    TABLE_PAUSED = "table_paused", _("Table paused.")
    TABLE_RESUMED = "table_resumed", _("Table goes on.")
    BOT_SEATED = "bot_seated", _("A bot plays for %(player)s.")
    BOT_LEFT = "bot_left", _("%(player)s has the seat back.")
    ORGANIZER_CALLED = "organizer_called", _("%(player)s calls the organizer.")
    CALL_ENDED = "call_ended", _("The call is dealt with.")
    DEVICE_CHANGED = "device_changed", _("Another device has taken the seat of %(player)s.")

    RESULT_ENTERED = "result_entered", _("Result entered: %(games)s.")
    RESULT_CORRECTED = "result_corrected", _("Result corrected to %(games)s.")
    RESULT_REPORTED = "result_reported", _("Result reported, not yet counted: %(games)s.")
    RESULT_CONFIRMED = "result_confirmed", _("Result confirmed: %(games)s.")
    RESULT_REMOVED = "result_removed", _("Result removed: %(games)s.")
    RESULT_DISPUTED = "result_disputed", _("Result disputed: %(games)s.")


# At dice a team is one player, and is called that.
OF_PLAYERS = {
    Action.TEAM_ADDED: _("Player %(team)s added."),
    Action.TEAM_CHANGED: _("Player %(team)s changed."),
    Action.TEAM_REMOVED: _("Player %(team)s removed."),
    Action.TEAMS_IMPORTED: _("List read. New players: %(count)s."),
    Action.WITHDRAWN: _("Player %(team)s withdrawn."),
    Action.REINSTATED: _("Player %(team)s is back in."),
    Action.SITS_OUT: _("Player %(team)s sits out round %(round)s."),
    Action.PLAYS_AFTER_ALL: _("Player %(team)s no longer sits out."),
    Action.SUBSTITUTED: _("%(new)s takes the seat of %(old)s."),
    Action.ADJUSTED: _("Player %(team)s: %(points)s points."),
}


class HistoryEntry(Signed):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="history")
    # No choices here: a new kind of action needs no migration.
    action = models.CharField(max_length=30)
    # Plain values, so that an entry outlives the round or team that it speaks of.
    details = models.JSONField(default=dict)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        details = dict(self.details)
        if "kind" in details:
            details["games"] = Result(games=details["games"], kind=details["kind"])
        if "start" in details:
            start = datetime.fromisoformat(details["start"])
            details["start"] = date_format(start, "SHORT_DATETIME_FORMAT")
        if "made" in details:
            made = timezone.localtime(datetime.fromisoformat(details["made"]))
            details["made"] = date_format(made, "SHORT_DATETIME_FORMAT")
        action = Action(self.action)
        is_of_player = action in OF_PLAYERS and self.tournament.is_dice
        sentence = OF_PLAYERS[action] if is_of_player else action.label
        return " ".join([str(sentence % details), *self._particulars()])

    @property
    def where(self) -> str:
        """Its table, if it has one. An imported entry may lack any of these details."""
        details = {key: self.details.get(key, "") for key in ("round", "sitting", "table")}
        if details["sitting"]:
            return gettext("Round %(round)s, sitting %(sitting)s, table %(table)s") % details
        return gettext("Round %(round)s, table %(table)s") % details if details["table"] else ""

    def _particulars(self) -> Iterator[str]:
        if winner := self.details.get("winner"):
            yield gettext("Winner: %(player)s.") % {"player": winner}
        if before := self.details.get("before"):
            yield gettext("Before: %(games)s.") % {"games": Result(**before)}
        if absent := self.details.get("absent"):
            yield gettext("Absent: %(teams)s.") % {"teams": " / ".join(absent)}
        fields = {field.name: field for field in Tournament._meta.fields}
        settings = [str(fields[name].verbose_name) for name in self.details.get("settings", [])]
        if about := self.details.get("about") or "; ".join(settings):
            yield f"({about})"
