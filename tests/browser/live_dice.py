"""The live dice table as a player handles it."""

import json

from playwright.sync_api import expect

from tests.browser.live_table import LiveTable

LAID = """(pieces) => Object.fromEntries(pieces.map((piece) => {
  const square = piece.parentElement;
  return [`${square.dataset.key},${square.parentElement.dataset.key}`, piece.textContent];
}))"""


class Line:
    """A page's socket, on which a test can delay a throw, or the frames with a new roll."""

    def __init__(self, page):
        self.frames = []
        self.delayed = []
        self._delays = lambda frame: False
        page.route_web_socket("**/socket?*", self._connect)

    def delay_throws(self):
        self._delays = lambda frame: frame.get("move", {}).get("type") == "throw" and "id" in frame

    def delay_roll(self, round_):
        """Keeps the end of the round before it on the screen, however short the countdown is."""
        self._delays = lambda frame: (
            (view := frame.get("view")) and (view["round"], view["phase"]) == (round_, "build")
        )

    def release(self):
        self._delays = lambda frame: False
        # A page that has waited long has opened a new socket, and said it all again on that.
        for goal, text in self.delayed[-1:]:
            goal.send(text)
        self.delayed.clear()

    def _connect(self, page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda text: self._pass_on(server_end, text))
        server_end.on_message(lambda text: self._pass_on(page_end, text))

    def _pass_on(self, goal, text):
        self.frames.append(frame := json.loads(text))
        if self._delays(frame):
            self.delayed.append((goal, text))
        else:
            goal.send(text)


class LiveDice(LiveTable):
    def __init__(self, page):
        super().__init__(page)
        self.bowl = page.locator("#bowl")
        self.words = page.locator("#words li")
        self.slots = page.locator("#tray .slot")
        self.trophy = page.locator("#trophy")

    @property
    def faces(self):
        """The roll, as long as no die is laid."""
        return "".join(text or "*" for text in self.slots.all_text_contents())

    @property
    def laid(self):
        """The letters on the grid, by `"x,y"`."""
        return self.page.locator("#board .piece").evaluate_all(LAID)

    def player(self, seat):
        return self.page.locator(f'#seats [data-key="{seat}"]')

    def square(self, x, y):
        return self.page.locator(f'#board > [data-key="{y}"] > [data-key="{x}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def await_roll(self, round_):
        rolled = f'#game[data-round="{round_}"][data-phase="build"] #tray'
        expect(self.page.locator(rolled)).to_be_visible()

    def drag(self, start, goal):
        """With a finger, for which Playwright has only taps."""
        spots = [_middle(place.bounding_box()) for place in (start, goal)]
        touch = self.page.context.new_cdp_session(self.page)
        for kind, points in (("Start", spots[:1]), ("Move", spots[1:]), ("End", [])):
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        touch.detach()

    def drag_figure(self, tiles):
        """Each die goes beside one that is laid, since only there is the grid sure to reach."""
        laid, left = [], list(tiles)
        while left:
            tile = min(left, key=lambda t: min((_distance(t, o) for o in laid), default=0))
            left.remove(tile)
            laid.append(tile)
            goal = self.square(*(3 + tile[axis] - laid[0][axis] for axis in "xy"))
            self.drag(self.slots.nth(tile["die"]), goal)
            if "letter" in tile:
                self.page.locator("#joker").get_by_text(tile["letter"], exact=True).tap()
            expect(goal.locator(".piece")).to_be_visible()

    def vote(self, word, *, accept):
        expect(self.page.locator("#question")).to_have_text(f"Gilt {word}?")
        self.button("Gilt" if accept else "Gilt nicht").tap()


def _middle(box):
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def _distance(one, other):
    return abs(one["x"] - other["x"]) + abs(one["y"] - other["y"])
