"""The browser tests' own guard: it must notice what it is there to notice."""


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
