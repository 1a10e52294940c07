"""The scribe's pad as a scribe uses it, in German."""

from playwright.sync_api import expect

OFFLINE = "ERR_INTERNET_DISCONNECTED|ERR_FAILED"


def hands_for(score):
    """Hands as (side, points) that end a game to 15 at this score."""
    winner = score.index(max(score))
    lost = min(score)
    losers = [3] * (lost % 2) + [2] * (lost // 2 - lost % 2)
    last = [3, 3, 3, 3, 3] if lost >= 13 else [4, 4, 4, 3]
    return [(1 - winner, points) for points in losers] + [(winner, points) for points in last]


class Pad:
    """For a page that has the pad open."""

    def __init__(self, page):
        self.page = page

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def key(self, side, points):
        return self.page.locator(".keys").nth(side).get_by_text(str(points), exact=True)

    @property
    def hands(self):
        """The numbers on the mat, in the order of play."""
        return self.page.locator(".hands .hand")

    def type_scores(self, games):
        for number, score in enumerate(games, start=1):
            for side, points in enumerate(score):
                self.page.locator(f"[name=game{number}_side{side}]").fill(str(points))
        with self.page.expect_navigation():
            self.button("eintragen").click()

    def go_hand_by_hand(self):
        self.page.get_by_role("link", name="Punkt für Punkt mitschreiben").click()
        expect(self.page.locator(".mat")).to_be_visible()

    def book(self, *hands):
        for side, points in hands:
            self.key(side, points).click()

    def correct(self, index, side, points):
        self.hands.nth(index).click()
        self.book((side, points))

    def send(self):
        self.button("Ergebnis abschicken").click()

    def enter_scores(self, games):
        """A whole match as two numbers a game."""
        self.type_scores(games)
        self.expect_result(games)

    def enter_hand_by_hand(self, games):
        """A whole match, in hands that add up to these games."""
        self.go_hand_by_hand()
        for score in games:
            self.book(*hands_for(score))
        self.send()
        self.expect_result(games)

    def expect_score(self, *score):
        expect(self.page.locator(".mat .total")).to_have_text([str(points) for points in score])

    def expect_all_sent(self):
        self.page.wait_for_function("() => !Object.keys(localStorage).some(k => /^pad:/.test(k))")

    def expect_result(self, games):
        expect(self.page.get_by_role("heading", name="Das Ergebnis")).to_be_visible()
        numbers = [str(points) for score in games for points in score]
        expect(self.page.locator(".scores.large tbody td")).to_have_text(numbers)
