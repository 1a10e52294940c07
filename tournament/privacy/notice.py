"""What the site says of itself, until the owner has written a privacy notice."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.utils.translation import gettext as _

# For how long the site keeps a backup of its own. What was deleted since is still in it.
BACKUP_DAYS = 30
# What routers and laptops call the machines of their own network.
LOCAL_ENDINGS = (
    *(".local", ".localhost", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"),
    *(".test", ".fritz.box", ".speedport.ip"),
)


def is_on_the_internet(url: str) -> bool:
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(LOCAL_ENDINGS)


def starting_text() -> str:
    paragraphs = [
        _("Whoever is named in the imprint is responsible for this site and its data."),
        _(
            "To run a tournament, the site stores your name, your team and club, your mail address"
            " if one was given, the time and language of your sign-up, whether you have paid and"
            " come, your matches with their results and moves, and a log of who entered or changed"
            " what. Of organizers and desk scribes it stores the account."
        ),
        _(
            "Anyone can read the pairings and results of a published tournament, with team names,"
            " clubs and the reasons for penalties. Surnames are shortened there, unless the"
            " organizers choose otherwise. Other players see your full name at your table. Mail"
            " addresses are never public."
        ),
        _(
            "The site sets only cookies that it needs: for your private link, your entry or your"
            " seat among friends (180 days), your language and the protection of forms (a year),"
            " for messages (until shown), against the guessing of codes (a day), and for signing"
            " in (two weeks; 400 days to know the device again). Your browser also keeps your"
            " settings for the table, and the scores on your pads."
        ),
        _(
            "There is no tracking and no advertising, and no page loads anything from elsewhere."
            " Mail goes through the operator's mail server. Against abuse, tries are counted for a"
            " short time under a scrambled form of your IP address."
        ),
        _(
            "Names and results are kept, also for the all-time table, until you ask for their"
            " erasure. A table among friends is deleted after half an hour without a move. What"
            " is erased or deleted stays in the site's own backups for up to %(days)s more days."
        )
        % {"days": BACKUP_DAYS},
        _(
            "You can download your data from your own page. You can ask the organizers to correct"
            " or erase it, object to its use, and complain to a data protection authority. After"
            " an erasure the results stay, without your name."
        ),
    ]
    return "\n\n".join(paragraphs)
