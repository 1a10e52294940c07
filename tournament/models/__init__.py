"""The data and its constraints. Only `tournament.operations` changes it."""

from tournament.models.accounts import Account
from tournament.models.addresses import Address
from tournament.models.allowances import Allowance
from tournament.models.arrangements import Arrangement
from tournament.models.brackets import Bracket, Entry
from tournament.models.history import Action, HistoryEntry
from tournament.models.links import Link
from tournament.models.matches import Match, Seat, Side
from tournament.models.pad import PadLine
from tournament.models.password_links import PasswordLink
from tournament.models.people import Merger, Parting
from tournament.models.privacy import PrivacySettings
from tournament.models.results import Reply, Result
from tournament.models.rounds import Round
from tournament.models.rulings import Adjustment, PlayOff
from tournament.models.sign_ups import Entrant, SentMail, SignUp
from tournament.models.signed import Actor
from tournament.models.teams import Player, Team
from tournament.models.timetables import Slot
from tournament.models.tokens import Token
from tournament.models.tournaments import Tournament

__all__ = [
    "Account",
    "Action",
    "Actor",
    "Address",
    "Adjustment",
    "Allowance",
    "Arrangement",
    "Bracket",
    "Entrant",
    "Entry",
    "HistoryEntry",
    "Link",
    "Match",
    "Merger",
    "PadLine",
    "Parting",
    "PasswordLink",
    "PlayOff",
    "Player",
    "PrivacySettings",
    "Reply",
    "Result",
    "Round",
    "Seat",
    "SentMail",
    "Side",
    "SignUp",
    "Slot",
    "Team",
    "Token",
    "Tournament",
]
