"""What must not get out, and how it is looked for in an answer of any kind."""

import gzip
import json
import re
import zipfile
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from django.conf import settings
from django.contrib.sessions.models import Session

from play.models import Guest
from tests.rights import world as planted
from tests.rights.table import GROUPS, Role
from tests.rights.world import texts_of
from tests.tournament.prints.reading import text_of
from tournament.models import Account, Entrant, Link, Token
from tournament.rulebook.card_names import card_name

# They show cards, but of their own examples or of another match. The pack and its salt still count.
WITH_OTHER_CARDS = {
    "public:game_rules",
    "public:rules",
    "player:rules",
    "play:replay",
    "play:own_replay",
    "api:read_records",
    "admin:export",
    "admin:print",
}


class Canary(NamedTuple):
    kind: str
    text: str
    seen_by: set[Role]

    def stands_alone_in(self, answer):
        """A short one may turn up by chance inside a token, a number or an SVG path."""
        whole = rf"(?<![\w.-]){re.escape(self.text)}(?![\w-]|\.\d)"
        return len(self.text) > 5 or re.search(whole, re.sub(r' d="[^"]*"', "", answer))


def canaries(world):
    nobody, owner, organizers, desk = (GROUPS[key] for key in ("-", "owner", "organizers", "desk"))
    keys = [*Link.objects.all(), *Entrant.objects.all()]
    cards = [card for hand in world.hands for card in hand]
    top = world.shuffle["deck"][:6]
    kinds = {
        "a draft": (organizers, [str(planted.DRAFT_TABLE)]),
        "an unpublished tournament": (desk, [planted.UNPUBLISHED_NAME]),
        "a mail address": (organizers, [planted.TEAMS_ADDRESS, planted.ENTRANTS_ADDRESS]),
        "a link or its code": (organizers, [text for key in keys for text in texts_of(key)]),
        "a password link": (owner, [world.invitation.secret, world.expired.secret]),
        "a friendly's secret": (nobody, [*texts_of(world.friendly), Guest.objects.get().secret]),
        "a card": (nobody, [*cards, *map(card_name, cards)]),
        "a salt": (nobody, [world.shuffle["salt"]]),
        "a pack": (nobody, [gap.join(top) for gap in ('", "', '","', "', '", " ", ",")]),
        "a credential": (
            nobody,
            [
                settings.SECRET_KEY,
                world.setup_link.secret,
                *Account.objects.values_list("password", flat=True),
                *Token.objects.values_list("digest", flat=True),
                *Session.objects.values_list("pk", flat=True),
                *(world.visitor(role, "paper").token for role in world.accounts),
            ],
        ),
    }
    return [Canary(kind, text, who) for kind, (who, texts) in kinds.items() for text in texts]


def readable(response):
    """Its headers and its body, unpacked as its reader's program would."""
    body = response.getvalue()
    if response.get("Content-Encoding") == "gzip":
        body = gzip.decompress(body)
    if body.startswith(b"%PDF"):
        text = text_of(*pypdfium2.PdfDocument(body))
    elif body.startswith(b"PK"):
        with zipfile.ZipFile(BytesIO(body)) as archive:
            text = b"\n".join(map(archive.read, archive.namelist())).decode(errors="replace")
        text = re.sub("<[^>]*>", " ", text)  # Cells have names such as H7.
    else:
        # A calendar folds its long lines.
        text = body.decode(errors="replace").replace("\r\n ", "")
        if response.get("Content-Type") == "application/json" and body:
            text = json.dumps(json.loads(text), ensure_ascii=False)
    return f"{response.serialize_headers().decode()}\n{response.cookies.output()}\n{text}"
