"""The rules of both games on a phone."""

from tests.browser.accessibility import assert_accessible

HOUSE_RULES = """
    from tournament.models import Tournament
    rules = {"target": 11, "max_stake": None, "duty": "any_trick", "other_schlaege": False}
    Tournament.objects.create(name="Cup", slug="cup", published=True, rules=rules)
"""
WIDTH = "document.documentElement.scrollWidth"
EVERY_PICTURE_IS_DRAWN = "[...document.querySelectorAll('use')].every((use) => use.getBBox().width)"


def test_the_rules_show_their_pictures_fit_a_phone_and_pass_axe(server, phone):
    server.shell(HOUSE_RULES)
    page = phone()

    for path, scheme in [
        ("rules/watten", "light"),
        ("rules/dice", "dark"),
        ("t/cup/rules", "dark"),
    ]:
        page.emulate_media(color_scheme=scheme)
        page.goto(f"{server.url}/{path}/", wait_until="networkidle")
        assert page.locator("use").count() > 20, path
        assert page.evaluate(EVERY_PICTURE_IS_DRAWN), path
        assert page.evaluate(WIDTH) == 360, path
        assert_accessible(page)

        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(WIDTH) == 360, f"{path} with large text"
