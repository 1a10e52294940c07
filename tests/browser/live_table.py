"""The live table as a player handles it: by taps, on pages with a touch screen."""

from playwright.sync_api import expect

# Where to tap next, or who is due. One question to the page for each tap keeps a match quick.
NEXT_STEP = """(seq) => {
  const { stage, seq: seen } = document.body.dataset;
  if (stage === "result") return { over: true };
  if (stage !== "game") return null;
  const spot = (selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };
  // Not on "Go on", which may make way for another button before the tap lands.
  const felt = document.querySelector("#felt").getBoundingClientRect();
  const { state } = document.querySelector("#game").dataset;
  if (state === "behind") return { skip: [felt.x + felt.width / 2, felt.y + 2] };
  if (state === "sending" || Number(seen) < seq) return null;
  return {
    seq: Number(seen),
    due: [...document.querySelectorAll(".seat.due")].map((seat) => Number(seat.dataset.key)),
    card: spot("#hand .playable"),
    name: spot(".names button"),
    confirm: spot("#actions [data-key=confirm]"),
    asked: Boolean(spot("#actions [data-key=accept]")),
  };
}"""


class LiveTable:
    """One player's page. It may be opened by `open`, or by a click on the player's own page."""

    def __init__(self, page):
        self.page = page
        self.prompt = page.locator("#prompt")
        self.hand = page.locator("#hand button")
        self.trick = page.locator("#trick .card:not(.leaving)")
        self.verdict = page.locator("#verdict")

    @classmethod
    def open(cls, page, link_url, match_id):
        home = page.request.get(link_url).url
        page.goto(f"{home}matches/{match_id}/live/")
        return cls(page)

    @property
    def seat(self):
        return self.page.evaluate("JSON.parse(seating.textContent).seat")

    @property
    def cards(self):
        return self.hand.evaluate_all("cards => cards.map((card) => card.dataset.key)")

    @property
    def games(self):
        """The scores that the result shows, in the order of the match's teams."""
        rows = self.page.locator("#result tbody tr").all()
        return [[int(text) for text in row.locator("td").all_inner_texts()] for row in rows]

    def get_ready(self):
        self.page.locator("#ready").tap()

    def card(self, code):
        return self.page.locator(f"#hand [data-key={code}]")

    def action(self, key):
        """A button under the cards: `raise`, `accept`, `fold`, `confirm` or `skip`."""
        return self.page.locator(f"#actions [data-key={key}]")

    def play(self, code):
        expect(self.card(code)).to_contain_class("playable")
        self.card(code).tap()
        self.action("confirm").tap()
        expect(self.card(code)).to_have_count(0)

    def bet(self, kind):
        self.action(kind).tap()
        self.action("confirm").tap()

    def seat_of(self, seat):
        return self.page.locator(f"#seats > [data-key='{seat}']")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def catch_up(self, seq=0):
        """Tap through the table's pauses until it shows its latest state, at `seq` or later."""
        while True:
            step = self.page.evaluate(NEXT_STEP, seq)
            if step is None:
                step = self.page.wait_for_function(NEXT_STEP, arg=seq, polling=10).json_value()
            if "skip" not in step:
                return step
            self._tap(step["skip"])

    def take_turn(self, step):
        """Make the first move on offer, and accept whatever is asked."""
        if step["asked"]:
            self.bet("accept")
        else:
            if choice := step["card"] or step["name"]:
                self._tap(choice)
            self._tap(step["confirm"])
        return self.catch_up(step["seq"] + 1)

    def _tap(self, spot):
        self.page.touchscreen.tap(*spot)


def play_match(tables, *, hands_in_full=None):
    """Play until every page shows the result. The players have tapped "ready".

    After `hands_in_full` hands, side 0 raises whenever it may and side 1 folds, which is quicker.
    """
    by_seat = {table.seat: table for table in tables}
    for table in tables:
        table.page.emulate_media(reduced_motion="reduce")
    step, deals = tables[0].catch_up(), 0
    while not step.get("over"):
        seat = step["due"][0]
        step = by_seat[seat].catch_up(step["seq"])
        deals += not (step["asked"] or step["card"] or step["name"])
        hurried = hands_in_full is not None and deals > hands_in_full
        if hurried and step["asked"] and seat % 2:
            by_seat[seat].bet("fold")
        elif hurried and step["card"] and by_seat[seat].action("raise").count():
            by_seat[0].catch_up(step["seq"])
            by_seat[seat := 0].bet("raise")
        else:
            step = by_seat[seat].take_turn(step)
            continue
        step = by_seat[seat].catch_up(step["seq"] + 1)
    for table in tables:
        table.catch_up(seq=float("inf"))
