import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

posix = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX signals and permissions.")
once = pytest.mark.only_on("sqlite")


def refusal(site, *arguments, **variables):
    """The one sentence with which a command fails."""
    site.env |= variables
    result = site.run(*arguments or ["serve", "--port", "0"], check=False, timeout=30)
    lines = [line for line in result.stderr.splitlines() if not line.endswith("…")]
    assert (result.returncode > 0, result.stdout, len(lines)) == (True, "", 1), result.stderr
    return lines[0]


@once
def test_help_lists_our_commands_and_not_djangos(new_site):
    listing = new_site.run("--help").stdout
    assert "  serve " in listing
    assert "makemigrations" not in listing
    options = new_site.run("help", "serve").stdout
    assert "--lan" in options
    assert "--pythonpath" not in options


@once
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["srve"], "did you mean “serve”?"),
        (["serve", "--colour"], "unrecognized arguments: --colour"),
        (["serve", "--po", "0"], "unrecognized arguments: --po"),
        (["serve", "--port", "65536"], "“65536” is not a port"),
        (["serve", "--port", "acht"], "“acht” is not a port"),
        (["serve", "--host", "a..b"], "“a..b” is not an address of this computer"),
        (["serve", "--lan", "--host", "127.0.0.1"], "No phone can reach 127.0.0.1"),
    ],
)
def test_bad_arguments_get_a_sentence(new_site, arguments, words):
    assert words in refusal(new_site, *arguments)


@once
def test_help_and_its_complaints_are_german_on_a_german_system(new_site):
    new_site.env |= {"LANGUAGE": "", "LC_ALL": "de_DE.UTF-8"}
    options = new_site.run("import_teams", "--help").stdout
    assert options.startswith("Aufruf: hauptschlag import_teams")
    assert not re.search("usage|options|arguments|show this|FILE", options)
    assert "(es fehlt: DATEI)" in refusal(new_site, "backup")
    assert "(das ist ein Ordner)" in refusal(new_site, "restore", ".")


@once
def test_links_lead_to_the_running_site_and_else_to_the_default_address(server):
    server.env["HAUPTSCHLAG_PUBLIC_URL"] = ""
    assert f"{server.url}/go/" in server.run("demo", "--teams", "2").stdout
    server.stop()
    printed = server.run("demo", "--teams", "2").stdout
    assert "http://127.0.0.1:8000/go/" in printed
    assert "“hauptschlag serve” starts it" in printed


@once
def test_used_port_is_named_in_the_systems_language(new_site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal(new_site, "serve", "--port", port)
        german = refusal(new_site, "serve", "--port", port, LANGUAGE="de_AT:de")
    assert f"Port {port} ist belegt" in german


@once
def test_broken_setting_is_explained_in_german_though_django_never_started(new_site):
    assert "DATABASE_URL muss" in refusal(new_site, DATABASE_URL="unsinn", LANGUAGE="de")


@once
@pytest.mark.parametrize("listens", [False, True], ids=["refuses", "never answers"])
def test_unreachable_database_is_named_without_its_password(new_site, listens):
    with socket.socket() as database:
        database.bind(("127.0.0.1", 0))
        if listens:
            database.listen()
        address = f"127.0.0.1:{database.getsockname()[1]}"
        sentence = refusal(new_site, DATABASE_URL=f"postgres://club:Brezn123@{address}/watten")
    assert f"“watten” at {address}" in sentence
    assert "Brezn123" not in sentence


@once
def test_data_folder_that_cannot_be_made_is_named(new_site):
    new_site.data_dir.write_text("a file is in the way")
    assert f"Cannot write to the data folder {new_site.data_dir}" in refusal(new_site)


@once
@pytest.mark.parametrize("offset", [0, 40960], ids=["header", "middle"])
def test_damaged_database_is_refused_and_left_as_it_is(server, offset):
    server.stop()
    file = server.data_dir / "hauptschlag.sqlite3"
    with file.open("r+b") as database:
        database.seek(offset)
        database.write(b"Gulasch!" * 2048)
    damaged = file.read_bytes()
    assert f"{file} is damaged" in refusal(server)
    assert file.read_bytes() == damaged


def test_database_of_a_newer_version_is_refused(server):
    server.shell("""
        from django.db.migrations.recorder import MigrationRecorder
        MigrationRecorder.Migration.objects.create(app="tournament", name="9999_future")
    """)
    assert "newer version" in refusal(server)


def test_only_the_first_start_migrates(server):
    server.restart()
    assert server.log.count("Preparing the database") == 1


def test_migration_cut_off_before_the_permissions_is_finished_by_the_next_start(server):
    permissions = server.shell("print(Permission.objects.all().delete()[0])")
    server.restart()
    assert server.shell("print(Permission.objects.count())") == permissions != "0"


def test_first_starts_at_the_same_moment_share_one_key_and_one_migration(new_site):
    code = "from hauptschlag import database; database.prepare(); print(settings.SECRET_KEY)"
    code = f"from django.conf import settings; {code}; database.disconnect()"
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: new_site.run("shell", "-v", "0", "-c", code), range(3)))
    assert len({run.stdout for run in runs}) == 1
    assert sum("Preparing" in run.stderr for run in runs) == 1


@once
@posix
def test_data_is_for_its_user_alone(server):
    paths = [server.data_dir, *server.data_dir.iterdir()]
    assert {"secret_key", "hauptschlag.sqlite3"} <= {path.name for path in paths}
    assert [path for path in paths if path.stat().st_mode & 0o077] == []


@once
@posix
def test_ctrl_c_while_waiting_for_the_database_is_one_word(new_site):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(30)
        env = new_site.env | {"DATABASE_URL": f"postgres://127.0.0.1:{silent.getsockname()[1]}/a"}
        command = [*new_site.program, "serve", "--port", "0"]
        process = subprocess.Popen(command, env=env, stderr=subprocess.PIPE, encoding="utf-8")
        with process, silent.accept()[0]:
            process.send_signal(signal.SIGINT)
            assert (process.wait(20), process.stderr.read()) == (130, "Interrupted.\n")


@once
def test_unforeseen_fault_is_a_sentence_unless_a_traceback_is_asked_for(new_site):
    assert "(ZeroDivisionError: division by zero)" in refusal(new_site, "shell", "-v0", "-c1/0")
    assert "Traceback" in new_site.run("shell", "-c1/0", "--traceback", check=False).stderr


def test_advice_names_the_program_as_it_was_started(new_site):
    new_site.env["STARTED_AS"] = "python3 run.py"
    assert "Usage: python3 run.py COMMAND" in new_site.run("--help").stdout
