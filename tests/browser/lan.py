"""A browser trusts 127.0.0.1 as it does HTTPS. Under this name it sees what a hall's phones see."""

LAPTOP = "laptop.test"
CHROMIUM_ARGUMENT = f"--host-resolver-rules=MAP {LAPTOP} 127.0.0.1"


def on_the_lan(url):
    return url.replace("127.0.0.1", LAPTOP)
