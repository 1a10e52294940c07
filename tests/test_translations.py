import pytest
from babel.messages import Catalog

from checks import translations, unmarked


@pytest.mark.parametrize("domain", translations.SUFFIXES)
def test_every_message_has_its_german(domain):
    faults = list(translations.faults(translations.catalogue(domain)))
    assert not faults, "\n".join(["Run `python -m checks.translations`, and mend:", *faults])


@pytest.mark.parametrize(
    ("english", "german", "flags", "fault"),
    [
        ("Table", "", [], "no German"),
        ("Table", "Tisch", ["fuzzy"], "marked fuzzy"),
        ("Table %(number)s", "Tisch %(nummer)s", [], "placeholders differ"),
        ("Table %(number)s", "Tisch %(number)", [], "placeholders differ"),
        ("Table {number}", "Tisch", [], "placeholders differ"),
        (("a team", "%(n)s teams"), ("ein Team", ""), [], "no German"),
        (("a team", "%(n)s teams"), ("%(x)s Team", "%(n)s Teams"), [], "placeholders differ"),
    ],
)
def test_bad_translation_is_found(english, german, flags, fault):
    messages = Catalog(locale="de")
    messages.add(english, german, locations=[("page.html", 1)], flags=flags)
    assert list(translations.faults(messages)) == [f"page.html: {fault}: {english!r}"]


def test_messages_are_found_in_python_templates_and_scripts(tmp_path):
    folder = tmp_path / "play"
    folder.mkdir()
    (folder / "a.py").write_text('pgettext_lazy("card", "King")')
    (folder / "b.html").write_text(
        "    <p>\n  {% blocktranslate trimmed %}\n Table {{ n }}\n {% endblocktranslate %}"
    )
    (folder / "c.js").write_text('say(`${ngettext("trick", "tricks", n)}`);')
    found = [
        (message.context, message.id)
        for domain in translations.SUFFIXES
        for message in translations.catalogue(domain, tmp_path)
        if message.id
    ]
    assert found == [("card", "King"), (None, "Table %(n)s"), (None, ("trick", "tricks"))]


def test_update_keeps_the_german_and_adds_what_is_new(tmp_path):
    stored = tmp_path / "hauptschlag/locale/de/LC_MESSAGES/django.po"
    stored.parent.mkdir(parents=True)
    stored.write_bytes(translations.HEADER + b'msgid "Table"\nmsgstr "Tisch"\n')
    (tmp_path / "hauptschlag/a.py").write_text('_("Table"), _("Seat")')
    translations.update("django", tmp_path)
    assert 'msgid "Table"\nmsgstr "Tisch"' in stored.read_text("utf-8")
    assert 'msgid "Seat"\nmsgstr ""' in stored.read_text("utf-8")


def test_no_words_escape_the_catalogues():
    assert list(unmarked.faults()) == []


def test_words_that_would_escape_are_found(tmp_path):
    folder = tmp_path / "play"
    folder.mkdir()
    (folder / "a.py").write_text("""f"{_('Table')} {number}", _("Seat")""")
    (folder / "b.html").write_text(
        '{% block body_class %}wide{% endblock %}<img alt="A card" class="{% if a %}b{% endif %}">'
        "{% blocktranslate %}Marked{% endblocktranslate %} <b>Schlag</b> <p>Your turn, {{ name }}"
    )
    assert list(unmarked.faults(tmp_path)) == [
        "play/a.py: inside an f-string: _('Table')",
        "play/b.html: not marked: 'A card'",
        "play/b.html: not marked: 'Your turn,'",
    ]
