"""What tells an organizer of a restore, and of a file given to the wrong command."""

from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError
from django.urls import reverse
from django.utils import timezone

from tests.builders import a_round, a_tournament, an_account, signed_in
from tests.hauptschlag.backups.contents import repacked
from tournament.exchange.exports import write_export
from tournament.models import Action, HistoryEntry, Tournament
from tournament.operations.importing import import_tournament


def test_restore_is_in_the_history_of_open_tournaments_and_for_a_while_on_the_desk(run, tmp_path):
    organizer = an_account()
    tournament = a_round(a_tournament(by=organizer, time_zone="Europe/Berlin")).tournament
    Tournament.objects.filter(pk=a_tournament(name="Last year").pk).update(closed=True)
    run("backup", tmp_path / "site.backup")
    made = datetime(2025, 12, 26, 19, 5, tzinfo=UTC)

    run("restore", repacked(tmp_path / "site.backup", made_at=made.isoformat()))

    entry = HistoryEntry.objects.get(action=Action.RESTORED)
    assert entry.tournament == tournament
    said = "Backup of 26 Dec 2025, 8:05 p.m. restored; later changes are missing."
    client, desk = signed_in(organizer), reverse("admin:desk", args=[tournament.pk])
    assert said in client.get(desk).text
    copy = import_tournament(write_export(entry.tournament), slug="copy", by=None)
    assert copy.history.get(action=Action.RESTORED).details == entry.details
    tournament.history.update(created_at=timezone.now() - timedelta(hours=4))
    assert said not in client.get(desk).text
    assert said in client.get(reverse("admin:history", args=[tournament.pk])).text


def test_backup_and_export_each_name_the_command_that_they_belong_to(run, tmp_path):
    run("export_tournament", a_tournament().slug, tmp_path / "export")
    run("backup", tmp_path / "backup")

    with pytest.raises(CommandError, match="belongs to the command “import_tournament”"):
        run("restore", tmp_path / "export")
    with pytest.raises(CommandError, match="belongs to the command “restore”"):
        run("import_tournament", tmp_path / "backup")
