"""What every page must pass: axe finds nothing, in light or dark, and nothing scrolls sideways."""

from axe_playwright_python.sync_playwright import Axe

# Of all that axe checks, only the contrast depends on the scheme.
RULES_BY_SCHEME = {"dark": {"runOnly": ["color-contrast"]}, "light": {}}
# A spinner or a pulse never ends.
HAS_SETTLED = """() => document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""


def faults(page):
    for scheme, rules in RULES_BY_SCHEME.items():
        page.emulate_media(color_scheme=scheme)
        page.wait_for_function(HAS_SETTLED)
        found = Axe().run(page, options={"resultTypes": ["violations"]} | rules)
        if found.violations_count:
            yield f"in {scheme}: {found.generate_report()}"
    if (width := _size(page)["width"]) > page.viewport_size["width"]:
        yield f"is {width} px wide"


def assert_accessible(page):
    found = list(faults(page))
    assert not found, "\n".join([page.url, *found])


def assert_fits_the_screen(page):
    """A live table does not scroll downwards either."""
    assert_accessible(page)
    assert _size(page) == page.viewport_size


def _size(page):
    return page.evaluate("""({
      width: Math.max(document.documentElement.scrollWidth, document.body.scrollWidth),
      height: document.documentElement.scrollHeight,
    })""")
