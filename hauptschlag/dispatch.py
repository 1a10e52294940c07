"""Finds the command that was asked for, and runs it on a prepared site."""

import difflib
from collections.abc import Iterable
from importlib.metadata import version

import django
from django.core import management
from django.core.management import BaseCommand, CommandError
from django.utils import translation
from django.utils.translation import gettext as _

from hauptschlag import argument_words, database
from hauptschlag.language import system_language
from hauptschlag.program import PROGRAM

OUR_APPS = {"hauptschlag", "play", "tournament"}
# The help begins with these, in the order in which a newcomer needs them. Any others follow.
FIRST_COMMANDS = ("serve", "demo", "import_teams", "backup", "restore", "reset_password")
DJANGO_OPTIONS = {
    "--force-color",
    "--no-color",
    "--pythonpath",
    "--settings",
    "--traceback",
    "--verbosity",
    "--version",
}
BAD_USAGE = 2


def run(arguments: list[str]) -> None:
    if arguments == ["--version"]:
        print("hauptschlag", version("hauptschlag"))
        return
    django.setup()
    translation.activate(system_language())
    apps = management.get_commands()
    ours = {name: apps[name] for name in (*FIRST_COMMANDS, *sorted(apps)) if apps[name] in OUR_APPS}
    match arguments:
        case [] | ["help"] | ["-h" | "--help", *_]:
            print(_overview(ours))
        case ["help", name, *_]:
            run([name, "--help"])
        case [name, *options] if name in ours:
            _run_ours(name, management.load_command_class(ours[name], name), options)
        case [name, *_] if name in apps:
            # Django's own commands, migrate among them, get the database as it is.
            if name == "migrate":
                database.back_up_before_migrating()
            management.execute_from_command_line([PROGRAM, *arguments])
        case [name, *_]:
            raise CommandError(_unknown(name, ours), returncode=BAD_USAGE)


def _run_ours(name: str, command: BaseCommand, arguments: list[str]) -> None:
    command.help = str(command.help)  # argparse cannot format a lazy translation.
    command.suppressed_base_arguments = DJANGO_OPTIONS
    command.requires_system_checks = []  # They judge the code, which is the test command's job.
    argument_words.translate()
    # A shortened option would stop working once a later release adds one that begins alike.
    parser = command.create_parser(PROGRAM, name, allow_abbrev=False)
    try:
        options = vars(parser.parse_args(arguments))
    except CommandError as error:
        raise CommandError(
            _("The arguments do not fit (%(reason)s); see “%(program)s %(command)s --help”.")
            % {"reason": str(error).removeprefix("Error: "), "command": name, "program": PROGRAM},
            returncode=BAD_USAGE,
        ) from error
    try:
        if not getattr(command, "takes_database_as_it_is", False):
            database.prepare()
        command.execute(*options.pop("args", ()), **options, skip_checks=True)
    finally:
        database.disconnect()


def _overview(commands: dict[str, str]) -> str:
    width = max(map(len, commands))
    rows = [
        f"  {name:{width}}  {management.load_command_class(app, name).help}"
        for name, app in commands.items()
    ]
    usage = _("Usage: %(program)s COMMAND [OPTIONS]")
    more = _("“%(program)s COMMAND --help” explains a command's options.")
    named = {"program": PROGRAM}
    return "\n".join([usage % named, "", *rows, "", more % named])


def _unknown(name: str, commands: Iterable[str]) -> str:
    if similar := difflib.get_close_matches(name, commands, n=1):
        return _("There is no command “%(name)s”; did you mean “%(similar)s”?") % {
            "name": name,
            "similar": similar[0],
        }
    return _("There is no command “%(name)s”; the commands are %(commands)s.") % {
        "name": name,
        "commands": ", ".join(commands),
    }
