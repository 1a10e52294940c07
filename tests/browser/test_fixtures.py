"""The browser tests' own guard: it must notice what it is there to notice."""

from tests.browser.lan import LAPTOP, on_the_lan


def test_a_request_to_another_host_is_noticed(server, phone, console):
    """The test's own server stands in for one, under its second name."""
    console.own_hosts.remove(LAPTOP)
    page = phone(f"{server.url}/imprint/")
    assert console.foreign == []
    page.goto(on_the_lan(page.url))
    assert page.url in console.foreign
    page.close()
    console.foreign.clear()


def test_script_that_breaks_the_policy_is_noticed(server, phone, console):
    page = phone(f"{server.url}/admin/login/")
    console.allow("CSP|Content Security Policy|favicon")
    with page.expect_console_message(lambda message: message.text.startswith("CSP:")):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert any(error.startswith("CSP: style-src") for error in console.errors)


def test_uncaught_error_is_noticed(desktop, console):
    page = desktop()
    with page.context.expect_event("weberror"):
        page.evaluate("setTimeout(() => { throw new Error('Maschine') })")
    assert console.unexpected() == ["Uncaught: Maschine"]
    console.allow("Maschine")
