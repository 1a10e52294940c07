"""The admin's download and upload, and the two commands."""

from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from tests.builders import a_match, a_tournament, an_account, signed_in
from tournament.models import Tournament

pytestmark = pytest.mark.django_db


def upload(client, content, slug=""):
    file = SimpleUploadedFile("turnier.json", content)
    return client.post(reverse("admin:import"), {"file": file, "slug": slug}, follow=True)


def test_one_organizer_downloads_a_tournament_and_another_uploads_it():
    first, second = an_account("first"), an_account("second")
    original = a_match(by=first).tournament
    download = signed_in(first).get(reverse("admin:export", args=[original.pk]))
    assert download["Content-Disposition"] == 'attachment; filename="watt-turnier.json"'
    assert "no-store" in download["Cache-Control"]
    client = signed_in(second)

    taken = upload(client, download.content)
    damaged = upload(client, download.content[:-50], "spare")
    done = upload(client, download.content, "Spare!")
    typed_twice = upload(client, download.content, "spare")
    no_letters = upload(client, download.content, "?!")

    assert "This tournament is probably here already" in taken.text
    assert 'value="watt-turnier-2"' in taken.text
    assert "Leave it empty" not in taken.text
    assert "Another tournament has the short name “spare”. “spare-2” is free." in typed_twice.text
    assert "Use letters from a to z or digits" in no_letters.text
    assert "It is cut off there" in damaged.text
    assert 'value="spare"' in damaged.text
    copy = Tournament.objects.get(slug="spare")
    assert done.redirect_chain == [(reverse("admin:desk", args=[copy.pk]), 302)]
    assert "All links and QR codes are new" in done.text
    assert list(copy.organizers.all()) == [second]
    assert copy.history.first().author == "second"


def test_a_desk_scribe_can_neither_export_nor_import():
    scribe, tournament = an_account("scribe", may_organize=False), a_tournament()
    tournament.scribes.add(scribe)
    client = signed_in(scribe)

    assert client.get(reverse("admin:export", args=[tournament.pk])).status_code == 403
    assert upload(client, b"{}").status_code == 403


def test_the_commands_move_a_tournament_through_a_file(tmp_path):
    a_tournament()
    path, printed = tmp_path / "März.json", StringIO()
    path.write_text("last year's")

    call_command("export_tournament", "watt-turnier", path)
    call_command("import_tournament", path, "--slug", " Spare ", stdout=printed)

    assert printed.getvalue() == "spare\n"
    assert Tournament.objects.get(slug="spare").teams.count() == 4
    assert list(tmp_path.iterdir()) == [path]
    for arguments, said in [
        (("import_tournament", path), "Name it with --slug"),
        (("import_tournament", tmp_path / "none"), "cannot be read"),
        (("export_tournament", "none", path), "This site has: spare, watt-turnier"),
        (("export_tournament", "spare", tmp_path), "cannot be written"),
        (("export_tournament", "spare", tmp_path / "no" / "folder"), "cannot be written"),
    ]:
        with pytest.raises(CommandError, match=said):
            call_command(*arguments)
