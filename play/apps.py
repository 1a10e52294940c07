from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "play"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from play.bus import announce_version
        from play.match_tables import MatchTables
        from tournament.live_tables import provide
        from tournament.signals import tournament_changed

        provide(MatchTables())
        tournament_changed.connect(announce_version)
