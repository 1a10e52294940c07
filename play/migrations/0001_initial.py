import django.db.models.deletion
from django.db import migrations, models

import play.clock


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tournament", "0001_initial"),
    ]

    operations = [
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
                ("at", models.FloatField(default=play.clock.now)),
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
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_open", True)),
                fields=("match",),
                name="one_open_table_per_match",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("control__gt", "")), fields=["table"], name="controls"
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
