from play.models.friendlies import Friendly, FriendlySettings, Guest
from play.models.tables import MOVE_ID_LENGTH, Control, Event, Table

__all__ = ["MOVE_ID_LENGTH", "Control", "Event", "Friendly", "FriendlySettings", "Guest", "Table"]
