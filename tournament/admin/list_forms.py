"""A team list as it is sent, and the meaning of its columns as the organizer sets it."""

from dataclasses import astuple
from itertools import islice
from typing import Any

from django import forms
from django.conf import settings
from django.core import signing
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.exchange.team_lists import (
    MAX_BYTES,
    UnclearColumns,
    UnreadableList,
    find_table,
    read_sheets,
)
from tournament.exchange.team_lists.rows import Row, excerpt
from tournament.exchange.team_lists.table import NAME_PARTS, Column, Role, Table, column_letters
from tournament.models import Tournament

SALT = "team list"
# What a request may hold besides the packed table: a choice for each column.
ROOM_FOR_CHOICES = 64 * 1024
LEFT_OUT = "none"


def pack(table: Table) -> str:
    """The table travels in the preview's form, so that nothing is stored before it is confirmed."""
    rows = [(row.number, row.cells, list(row.lines.items())) for row in table.rows]
    columns = [(role.name, player) for role, player in map(astuple, table.columns)]
    texts = [table.problems, table.doubts, table.headings]
    packed = signing.dumps([rows, columns, texts, table.is_from_lines], salt=SALT, compress=True)
    if len(packed) + ROOM_FOR_CHOICES > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise UnreadableList(
            gettext("The list holds too much other text. Copy only the teams into a new file.")
        )
    return packed


def unpack(packed: str) -> Table:
    """Raises `signing.BadSignature`."""
    rows, columns, (problems, doubts, headings), is_from_lines = signing.loads(packed, salt=SALT)
    return Table(
        tuple(
            Row(number, tuple(cells), {index: tuple(each) for index, each in lines})
            for number, cells, lines in rows
        ),
        tuple(Column(Role[role], player) for role, player in columns),
        tuple(problems),
        tuple(doubts),
        tuple(headings),
        is_from_lines,
    )


class ListForm(forms.Form):
    """Gives the packed table, and why its columns are unclear if they are."""

    file = forms.FileField(label=_("Excel or CSV file"), required=False, allow_empty_file=True)
    text = forms.CharField(
        label=_("Or paste the list, one team a line"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8}),
    )

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._team_size = tournament.team_size
        if tournament.is_dice:
            self.fields["text"].label = _("Or paste the list, one player a line")
        if self._team_size > 1:
            self.fields["text"].help_text = _(
                "Such as “Sepp Huber, Resi Maier”, or with a team name"
                " “Die Kritischen: Sepp Huber, Resi Maier”."
            )

    def clean(self) -> dict[str, Any]:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if bool(file) == bool(text.strip()):
            raise forms.ValidationError(_("Either choose a file or paste a list."))
        try:
            return self._read(file.read(MAX_BYTES + 1) if file else text)
        except UnreadableList as error:
            raise forms.ValidationError(str(error)) from None

    def _read(self, data: bytes | str) -> dict[str, Any]:
        try:
            table, unclear = find_table(read_sheets(data), self._team_size), ""
        except UnclearColumns as error:
            table, unclear = error.table, error.cause
        return {"table": table, "packed": pack(table), "unclear": unclear}


class OverlongListForm(ListForm):
    """Stands for a paste that Django has refused to read."""

    def clean(self) -> dict[str, Any]:
        raise forms.ValidationError(
            _("That is too much text to paste. Paste only the teams, or upload the list as a file.")
        )


class ColumnsForm(forms.Form):
    """One choice for each column that holds anything."""

    def __init__(self, *args: Any, table: Table, team_size: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.table = table
        named = [column.player + 1 for column in table.columns if column.role in NAME_PARTS]
        self._meanings = _meanings(max([team_size, *named]))
        choices = [(_key(column), label) for column, label in self._meanings.items()]
        filled = {index for row in table.rows for index, cell in enumerate(row.cells) if cell}
        for index in sorted(filled):
            cells = filter(None, (row.cell(index) for row in table.rows))
            self.fields[f"column{index}"] = forms.ChoiceField(
                label=self._label(index),
                help_text=excerpt(" · ".join(islice(cells, 3))),
                choices=choices,
                initial=_key(table.columns[index]),
            )
        if table.rows:
            first, last = table.rows[0].number, table.rows[-1].number
            self.fields["first_row"] = forms.IntegerField(
                label=_("The names begin in row"), initial=first, min_value=first, max_value=last
            )

    def _label(self, index: int) -> str:
        if self.table.is_from_lines:
            return self._meanings[self.table.columns[index]]
        name = gettext("Column %(column)s") % {"column": column_letters(index)}
        heading = self.table.headings[index] if index < len(self.table.headings) else ""
        return f"{name}: {excerpt(heading)}" if heading else name

    @property
    def can_help(self) -> bool:
        """Whether other choices might make a list readable. A chat has no columns of its own."""
        return bool(self.table.rows) and not self.table.is_from_lines

    @property
    def choice(self) -> str:
        """The same for the same choices."""
        return " ".join(str(field.value()) for field in self)

    def assigned(self) -> Table:
        """For a valid or an unbound form."""
        if not self.is_bound or not self.has_changed():
            return self.table
        by_key = {_key(column): column for column in self._meanings}
        columns = [
            by_key[self.cleaned_data[name]] if name in self.changed_data else column
            for index, column in enumerate(self.table.columns)
            for name in [f"column{index}"]
        ]
        return self.table.reassigned(columns, first_row=self.cleaned_data["first_row"])


def _key(column: Column) -> str:
    if column.role in (Role.OTHER, Role.UNKNOWN):
        return LEFT_OUT
    name = column.role.name.lower()
    return f"{name}{column.player + 1}" if column.role in NAME_PARTS else name


def _meanings(players: int) -> dict[Column, str]:
    meanings = {Column(Role.OTHER): gettext("Leave out")}
    for player in range(players):
        facts = {"number": player + 1}
        meanings |= {
            Column(Role.PLAYER, player): gettext("Player %(number)s") % facts,
            Column(Role.FIRST_NAME, player): gettext("Player %(number)s: first name") % facts,
            Column(Role.LAST_NAME, player): gettext("Player %(number)s: last name") % facts,
        }
    return meanings | {
        Column(Role.TEAM): gettext("Team name"),
        Column(Role.NUMBER): gettext("Starting number"),
        Column(Role.CLUB): gettext("Club"),
        Column(Role.EMAIL): gettext("Mail address"),
        Column(Role.PAID): gettext("Paid"),
    }
