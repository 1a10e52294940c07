import django.contrib.auth.validators
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import tournament.models.callables


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Allowance",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("whole_at", models.DateTimeField(db_index=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("table", models.PositiveIntegerField()),
                ("sitting", models.PositiveSmallIntegerField(default=1)),
                ("live", models.BooleanField(default=False)),
                ("node", models.CharField(blank=True, max_length=20)),
                ("dealer", models.PositiveSmallIntegerField(null=True)),
                ("scribe", models.PositiveSmallIntegerField(null=True)),
                ("cut_at_table", models.BooleanField(default=False)),
                ("cut", models.JSONField(default=list)),
            ],
            options={
                "ordering": ["round_id", "sitting", "table"],
            },
        ),
        migrations.CreateModel(
            name="Bracket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("random", "Opponents by lot"),
                            ("swiss", "Swiss system"),
                            ("rotation", "Moving up a table"),
                            ("round_robin", "Round robin"),
                            ("knockout", "Knockout"),
                            ("double_knockout", "Double knockout"),
                        ],
                        default="random",
                        max_length=20,
                        verbose_name="format",
                    ),
                ),
                (
                    "round_count",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="rounds",
                    ),
                ),
                (
                    "games",
                    models.PositiveSmallIntegerField(
                        default=3,
                        validators=[django.core.validators.MaxValueValidator(15)],
                        verbose_name="games per match",
                    ),
                ),
                ("groups", models.PositiveSmallIntegerField(default=1, verbose_name="groups")),
                (
                    "take",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="teams that go on"
                    ),
                ),
                (
                    "third_place",
                    models.BooleanField(default=False, verbose_name="match for third place"),
                ),
                ("qualified", models.JSONField(blank=True, default=list)),
                (
                    "lot_seed",
                    models.PositiveIntegerField(default=tournament.models.callables.new_lot_seed),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=tournament.models.callables.new_secret, max_length=32, unique=True
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=tournament.models.callables.new_code, max_length=8, unique=True
                    ),
                ),
                ("table", models.PositiveIntegerField(null=True)),
                ("revoked", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="name")),
                ("position", models.PositiveSmallIntegerField(null=True)),
                (
                    "entered_from",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="side_entries",
                        to="tournament.player",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="SentMail",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mailbox", models.CharField(db_index=True, max_length=64)),
                ("was_asked_for", models.BooleanField()),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="number")),
                ("name", models.CharField(blank=True, max_length=80, verbose_name="team name")),
                ("club", models.CharField(blank=True, max_length=80, verbose_name="club")),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="mail address"),
                ),
                ("paid", models.BooleanField(default=False, verbose_name="paid")),
                ("checked_in", models.BooleanField(default=False, verbose_name="checked in")),
                (
                    "fixed_table",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="fixed table"
                    ),
                ),
                ("stand_in", models.BooleanField(default=False, verbose_name="stand-in pair")),
                ("withdrawn", models.BooleanField(default=False)),
                ("no_show", models.BooleanField(default=False)),
                ("listed_as", models.JSONField(blank=True, default=list)),
                ("sits_out", models.PositiveSmallIntegerField(blank=True, null=True)),
            ],
            options={
                "verbose_name": "team",
                "verbose_name_plural": "teams",
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Account",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "A user with that username already exists."},
                        help_text="Required. 150 characters or fewer. Letters, digits and @/./+/-/_ only.",
                        max_length=150,
                        unique=True,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                        verbose_name="username",
                    ),
                ),
                (
                    "first_name",
                    models.CharField(blank=True, max_length=150, verbose_name="first name"),
                ),
                (
                    "last_name",
                    models.CharField(blank=True, max_length=150, verbose_name="last name"),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "may_organize",
                    models.BooleanField(
                        default=True,
                        help_text="Switch this off for someone who only enters results at the desk.",
                        verbose_name="may create tournaments",
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "account",
                "verbose_name_plural": "accounts",
            },
        ),
        migrations.CreateModel(
            name="Arrangement",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="tournament.match",
                    ),
                ),
                ("teams", models.JSONField(default=list)),
                ("agreed", models.DateTimeField(null=True)),
                ("proposed", models.DateTimeField(null=True)),
                ("supporters", models.JSONField(default=list)),
                ("announced_start", models.DateTimeField(null=True)),
                ("announced_at", models.DateTimeField(null=True)),
                ("is_reminded", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Merger",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=150)),
                ("name", models.CharField(max_length=100)),
                ("into", models.CharField(max_length=100)),
                (
                    "by_account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "by_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.link",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="PasswordLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=tournament.models.callables.new_secret, max_length=32, unique=True
                    ),
                ),
                ("expires_at", models.DateTimeField()),
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="password_link",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Parting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=150)),
                ("name", models.CharField(max_length=100)),
                (
                    "by_account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "by_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.link",
                    ),
                ),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.player",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.AddField(
            model_name="link",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="links",
                to="tournament.player",
            ),
        ),
        migrations.CreateModel(
            name="PlayOff",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=150)),
                ("order", models.JSONField()),
                (
                    "bracket",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="play_offs",
                        to="tournament.bracket",
                    ),
                ),
                (
                    "by_account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "by_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.link",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="PrivacySettings",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False),
                ),
                (
                    "imprint",
                    models.TextField(
                        blank=True,
                        help_text="Who runs this site: name, postal address and mail address. For a club, also who represents it, and its entry in the register.",
                        max_length=4000,
                        verbose_name="Imprint",
                    ),
                ),
                (
                    "notice",
                    models.TextField(
                        blank=True,
                        help_text="Plain text. An empty line starts a new paragraph.",
                        max_length=30000,
                        verbose_name="Privacy notice",
                    ),
                ),
                (
                    "contact_days",
                    models.PositiveSmallIntegerField(
                        default=30,
                        help_text="The privacy notice and the sign-up form name this period by themselves.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(730),
                        ],
                        verbose_name="Days for which mail addresses are kept after a tournament",
                    ),
                ),
            ],
            options={
                "verbose_name": "Imprint and privacy",
                "verbose_name_plural": "Imprint and privacy",
                "default_permissions": ("change",),
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_privacy_row")
                ],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=150)),
                ("version", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("played", "played"),
                            ("time_called", "time called"),
                            ("walkover", "walkover"),
                            ("nobody_came", "nobody came"),
                        ],
                        default="played",
                        max_length=12,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("pending", "does not count yet"),
                            ("counted", "counts"),
                            ("superseded", "replaced"),
                        ],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("games", models.JSONField(default=list)),
                ("winner", models.PositiveSmallIntegerField(null=True)),
                ("absent", models.JSONField(default=list)),
                ("by_withdrawal", models.BooleanField(default=False)),
                ("reason", models.CharField(blank=True, max_length=200)),
                (
                    "by_account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "by_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.link",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="tournament.match",
                    ),
                ),
            ],
            options={
                "ordering": ["version"],
            },
        ),
        migrations.CreateModel(
            name="Reply",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=150)),
                ("side", models.PositiveSmallIntegerField()),
                ("agrees", models.BooleanField()),
                ("reason", models.CharField(blank=True, max_length=200)),
                (
                    "by_account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "by_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.link",
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="replies",
                        to="tournament.result",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("stage", models.PositiveSmallIntegerField(default=0)),
                (
                    "state",
                    models.CharField(
                        choices=[("draft", "Draft"), ("published", "Published")],
                        default="draft",
                        max_length=10,
                    ),
                ),
                ("published_at", models.DateTimeField(null=True)),
                ("time_called", models.BooleanField(default=False)),
                ("seed", models.BigIntegerField(null=True)),
                ("edited", models.BooleanField(default=False)),
                ("notes", models.JSONField(default=list)),
                (
                    "bracket",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="tournament.bracket",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="match",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="matches",
                to="tournament.round",
            ),
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="tournament.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="seats",
                        to="tournament.player",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="SignUp",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_single", models.BooleanField(default=False)),
                ("is_waiting", models.BooleanField(default=True)),
                ("team_name", models.CharField(blank=True, max_length=80)),
                ("club", models.CharField(blank=True, max_length=80)),
                ("email", models.EmailField(blank=True, max_length=254)),
                ("language", models.CharField(max_length=10)),
                ("stamp", models.CharField(max_length=32)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_up",
                        to="tournament.player",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=tournament.models.callables.new_secret, max_length=32, unique=True
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=tournament.models.callables.new_code, max_length=8, unique=True
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                (
                    "sign_up",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="tournament.signup",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField(default=0)),
                ("absent", models.BooleanField(default=False)),
                ("seen_at", models.DateTimeField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sides",
                        to="tournament.match",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sides",
                        to="tournament.round",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="sides",
                        to="tournament.team",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.AddField(
            model_name="player",
            name="team",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="players",
                to="tournament.team",
            ),
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seed", models.PositiveIntegerField()),
                ("group", models.PositiveSmallIntegerField(default=0)),
                (
                    "bracket",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="tournament.bracket",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="tournament.team",
                    ),
                ),
            ],
            options={
                "ordering": ["seed"],
            },
        ),
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=150)),
                ("points", models.SmallIntegerField()),
                ("reason", models.CharField(max_length=200)),
                (
                    "by_account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "bracket",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adjustments",
                        to="tournament.bracket",
                    ),
                ),
                (
                    "by_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.link",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adjustments",
                        to="tournament.team",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("beginning", models.CharField(max_length=6)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("used_on", models.DateField(null=True)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="name")),
                (
                    "slug",
                    models.SlugField(
                        max_length=60, unique=True, verbose_name="short name in the address"
                    ),
                ),
                ("date", models.DateField(blank=True, null=True, verbose_name="date")),
                ("place", models.CharField(blank=True, max_length=120, verbose_name="place")),
                (
                    "time_zone",
                    models.CharField(
                        choices=tournament.models.callables.zone_choices,
                        default="Europe/Berlin",
                        max_length=64,
                        verbose_name="time zone",
                    ),
                ),
                (
                    "table_count",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Only if there may be too few. A round is then played in sittings.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="tables in the hall",
                    ),
                ),
                (
                    "online",
                    models.BooleanField(
                        default=False,
                        help_text="All tables are live. The site publishes each round, reminds the players, and awards a walkover against whoever is 15 minutes late.",
                        verbose_name="Played online, with no organizer at hand",
                    ),
                ),
                (
                    "announcement",
                    models.CharField(blank=True, max_length=240, verbose_name="announcement"),
                ),
                (
                    "invitation",
                    models.TextField(blank=True, max_length=4000, verbose_name="invitation"),
                ),
                (
                    "sign_up_open",
                    models.BooleanField(
                        default=False, verbose_name="Teams can sign up on the site"
                    ),
                ),
                (
                    "sign_up_deadline",
                    models.DateTimeField(blank=True, null=True, verbose_name="sign-up deadline"),
                ),
                (
                    "capacity",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(2)],
                        verbose_name="most teams",
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[("watten", "Watten"), ("dice", "Letter dice")],
                        default="watten",
                        max_length=10,
                        verbose_name="game",
                    ),
                ),
                (
                    "team_size",
                    models.PositiveSmallIntegerField(
                        choices=[(2, "two: Watten with partners"), (1, "one: two-handed Watten")],
                        default=2,
                        verbose_name="players per team",
                    ),
                ),
                ("rules", models.JSONField(blank=True, default=dict, verbose_name="house rules")),
                (
                    "cut_at_table",
                    models.BooleanField(
                        default=False,
                        help_text="Otherwise the site cuts the cards when you publish a round.",
                        verbose_name="Players cut for dealer and scribe at the table",
                    ),
                ),
                (
                    "needs_confirmation",
                    models.BooleanField(
                        default=False,
                        help_text="Otherwise a result counts at once, and any of its players can dispute it.",
                        verbose_name="Both teams must confirm a result",
                    ),
                ),
                (
                    "move_seconds",
                    models.PositiveSmallIntegerField(
                        default=60,
                        help_text="Then a bot makes that move for the player.",
                        validators=[
                            django.core.validators.MinValueValidator(10),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="seconds for a move",
                    ),
                ),
                (
                    "round_seconds",
                    models.PositiveSmallIntegerField(
                        default=120,
                        help_text="Then everyone has passed.",
                        validators=[
                            django.core.validators.MinValueValidator(20),
                            django.core.validators.MaxValueValidator(900),
                        ],
                        verbose_name="seconds to lay a figure",
                    ),
                ),
                (
                    "vote_seconds",
                    models.PositiveSmallIntegerField(
                        default=30,
                        help_text="Then silence counts as rejecting.",
                        validators=[
                            django.core.validators.MinValueValidator(5),
                            django.core.validators.MaxValueValidator(300),
                        ],
                        verbose_name="seconds to vote on a word",
                    ),
                ),
                (
                    "countdown_seconds",
                    models.PositiveSmallIntegerField(
                        default=6,
                        help_text="Time to look at how the last round ended.",
                        validators=[
                            django.core.validators.MinValueValidator(3),
                            django.core.validators.MaxValueValidator(60),
                        ],
                        verbose_name="seconds before each roll",
                    ),
                ),
                (
                    "extra_words",
                    models.JSONField(blank=True, default=list, verbose_name="further words"),
                ),
                (
                    "criteria",
                    models.JSONField(
                        blank=True,
                        default=tournament.models.callables.default_criteria,
                        verbose_name="ranking criteria",
                    ),
                ),
                (
                    "schneider_bonus",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="Extra points for a game played and won to nil.",
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="Schneider bonus",
                    ),
                ),
                (
                    "bye_games",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(20)],
                        verbose_name="games won for a bye",
                    ),
                ),
                (
                    "bye_points",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(20)],
                        verbose_name="loser's points in each game of a bye",
                    ),
                ),
                (
                    "walkover_games",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(20)],
                        verbose_name="games won for a walkover",
                    ),
                ),
                (
                    "walkover_points",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(20)],
                        verbose_name="loser's points in each game of a walkover",
                    ),
                ),
                (
                    "hide_standings",
                    models.BooleanField(
                        default=False,
                        help_text="They appear again when you close the tournament.",
                        verbose_name="Keep the standings secret from the last round on",
                    ),
                ),
                (
                    "full_names",
                    models.BooleanField(
                        default=False,
                        help_text="Otherwise they and the hall screen say “Sepp H.”. Ask your players first. Their own pages, the desk and the prints always have the full names.",
                        verbose_name="Public pages show surnames in full",
                    ),
                ),
                (
                    "joke_prize",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "none"),
                            (1, "for the last team"),
                            (2, "for the second-last team"),
                        ],
                        default=0,
                        verbose_name="joke prize",
                    ),
                ),
                ("published", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "organizers",
                    models.ManyToManyField(
                        blank=True,
                        related_name="organized",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="organizers",
                    ),
                ),
                (
                    "scribes",
                    models.ManyToManyField(
                        blank=True,
                        related_name="scribed",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="desk scribes",
                    ),
                ),
            ],
            options={
                "verbose_name": "tournament",
                "verbose_name_plural": "tournaments",
                "ordering": [
                    models.OrderBy(models.F("date"), descending=True, nulls_first=True),
                    "-pk",
                ],
            },
        ),
        migrations.AddField(
            model_name="team",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="teams",
                to="tournament.tournament",
            ),
        ),
        migrations.CreateModel(
            name="Slot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("start", models.DateTimeField(blank=True, null=True, verbose_name="fixed start")),
                (
                    "minutes",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(20160),
                        ],
                        verbose_name="time limit in minutes",
                    ),
                ),
                (
                    "break_minutes",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(720),
                        ],
                        verbose_name="break after it, in minutes",
                    ),
                ),
                (
                    "break_name",
                    models.CharField(blank=True, max_length=60, verbose_name="name of the break"),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="slots",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="signup",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="sign_ups",
                to="tournament.tournament",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="tournament.tournament",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="links",
                to="tournament.tournament",
            ),
        ),
        migrations.CreateModel(
            name="HistoryEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=150)),
                ("action", models.CharField(max_length=30)),
                ("details", models.JSONField(default=dict)),
                (
                    "by_account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "by_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.link",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="history",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.AddField(
            model_name="bracket",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="brackets",
                to="tournament.tournament",
            ),
        ),
        migrations.CreateModel(
            name="Address",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "use",
                    models.CharField(
                        choices=[
                            ("invitation", "Invitation"),
                            ("cards", "Team or player cards"),
                            ("table-numbers", "Table numbers"),
                            ("links", "QR codes on screen"),
                            ("phone-test", "Test with a phone"),
                        ],
                        max_length=20,
                    ),
                ),
                ("url", models.TextField()),
                ("used_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="addresses",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="PadLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=150)),
                ("uid", models.CharField(max_length=64)),
                ("content", models.JSONField()),
                (
                    "by_account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "by_link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.link",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pad_lines",
                        to="tournament.match",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "uid"), name="pad_line_written_once")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                fields=("match", "version"), name="one_result_per_version"
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "counted")),
                fields=("match",),
                name="one_counted_result",
            ),
        ),
        migrations.AddConstraint(
            model_name="reply",
            constraint=models.UniqueConstraint(
                fields=("result", "side"), name="one_reply_per_side"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                fields=("round", "number"), name="one_match_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                fields=("round", "sitting", "table"), name="one_match_per_table_and_sitting"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="one_player_per_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "player"), name="one_seat_per_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(
                fields=("round", "team"), name="team_once_per_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(
                fields=("match", "position"), name="one_side_per_position"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                fields=("team", "position"), name="one_player_per_position"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("bracket", "team"), name="one_entry_per_team"
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(("team_size__in", [1, 2])), name="teams_of_one_or_two"
            ),
        ),
        migrations.AddConstraint(
            model_name="team",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_team_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="slot",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_slot_per_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="slot",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__gt", 1), ("start__isnull", False), _connector="OR"),
                name="first_slot_has_a_start",
            ),
        ),
        migrations.AddConstraint(
            model_name="signup",
            constraint=models.UniqueConstraint(
                fields=("tournament", "stamp"), name="one_sign_up_per_form"
            ),
        ),
        migrations.AddConstraint(
            model_name="signup",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_waiting", False), ("player", None), _connector="OR"),
                name="no_team_waits",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_round_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("player__isnull", True), ("table__isnull", False)),
                    models.Q(("player__isnull", False), ("table__isnull", True)),
                    _connector="OR",
                ),
                name="link_is_for_a_player_or_a_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.UniqueConstraint(
                condition=models.Q(("revoked", False)),
                fields=("player",),
                name="one_link_per_player",
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.UniqueConstraint(
                condition=models.Q(("revoked", False)),
                fields=("tournament", "table"),
                name="one_link_per_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="bracket",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_bracket_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="address",
            constraint=models.UniqueConstraint(
                fields=("tournament", "use", "url"), name="address_once_a_use"
            ),
        ),
    ]
