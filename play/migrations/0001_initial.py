import time

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import play.models.callables
import tournament.models.callables


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tournament", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Friendly",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=play.models.callables.new_code, max_length=6, unique=True
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=tournament.models.callables.new_secret, max_length=32, unique=True
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[("watten", "Watten"), ("dice", "Letter dice")], max_length=10
                    ),
                ),
                ("seats", models.PositiveSmallIntegerField()),
                ("rules", models.JSONField(default=dict)),
                ("bot", models.CharField(max_length=10)),
                ("with_bots", models.BooleanField(default=False)),
                ("language", models.CharField(max_length=10)),
                ("touched_at", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="FriendlySettings",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False),
                ),
                (
                    "allowed",
                    models.BooleanField(
                        default=True,
                        help_text="Switching this off also clears away the tables that are open.",
                        verbose_name="Anyone may practise, or open a table for friends",
                    ),
                ),
                (
                    "most_tables",
                    models.PositiveSmallIntegerField(
                        default=20,
                        help_text="Their bots share this computer with your tournament.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(500),
                        ],
                        verbose_name="Most tables at once",
                    ),
                ),
            ],
            options={
                "verbose_name": "Play without a tournament",
                "verbose_name_plural": "Play without a tournament",
                "default_permissions": ("change",),
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_friendly_row")
                ],
            },
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_open", models.BooleanField(default=True)),
                ("setup", models.JSONField()),
                ("earlier_games", models.JSONField(default=list)),
                ("dealer", models.PositiveSmallIntegerField()),
                ("games", models.JSONField()),
                ("score", models.JSONField()),
                ("trophy", models.JSONField(null=True)),
                ("winner", models.PositiveSmallIntegerField(null=True)),
                (
                    "friendly",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="play.friendly",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="live_tables",
                        to="tournament.match",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("content", models.JSONField(default=dict)),
                ("control", models.CharField(blank=True, max_length=20)),
                ("at", models.FloatField(default=time.time)),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("move_id", models.CharField(blank=True, max_length=64)),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="play.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Guest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=24)),
                ("secret", models.CharField(db_index=True, max_length=32)),
                (
                    "friendly",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="guests",
                        to="play.friendly",
                    ),
                ),
            ],
            options={
                "ordering": ["seat"],
                "constraints": [
                    models.UniqueConstraint(fields=("friendly", "seat"), name="one_guest_per_seat"),
                    models.UniqueConstraint(
                        fields=("friendly", "secret"), name="one_seat_per_guest"
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_open", True)),
                fields=("match",),
                name="one_open_table_per_match",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.CheckConstraint(
                condition=models.Q(("match", None), ("friendly", None), _connector="OR"),
                name="table_is_not_of_both",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("control__gt", "")), fields=["table"], name="control_events"
            ),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("table", "seq"), name="one_event_per_seq"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(
                condition=models.Q(("move_id", ""), _negated=True),
                fields=("table", "seat", "move_id"),
                name="move_made_once",
            ),
        ),
    ]
