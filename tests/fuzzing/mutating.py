"""Changes JSON and leaves it JSON. A change of bytes seldom gets past the parser."""

import json
from copy import deepcopy

ODD = [
    *(None, True, False, 0, 1, 2, 3, 4, -1, 15, 99, 32767, 2**31, 2**63, 10**40, 0.5, 1e308),
    *("", "0", "ß", "ẞ", "İ", "\0", "\ud800", "\n", "%(x)s", "<b>", "x" * 300),
    *("0001-01-01", "9999-12-31", "1971-01-01T00:00:00+23:59", "2199-12-31T23:59:59Z"),
    *([], [[]], [None], [0], [0, 0], [[0, 0]], ["x"], {}, {"": {}}, {"type": []}),
]


def mutated(data, rng):
    """None if it is no JSON object."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        return None
    if not isinstance(document, dict) or not document:
        return None
    places = list(_places(document, ()))
    # Each kind of place is as likely as any other, however many events a file has.
    kind = rng.choice(sorted({path for path, _parent, _key in places}))
    _, parent, key = rng.choice([place for place in places if place[0] == kind])
    value = parent[key]
    kin = [other[at] for _, other, at in places if type(other[at]) is type(value)]
    match rng.randrange(6):
        case 0:
            del parent[key]
        case 1 if isinstance(parent, list):
            parent.insert(rng.randrange(len(parent)), value)
        case 1 | 2:
            parent[key] = deepcopy(rng.choice(kin))
        case 3 | 4 if isinstance(value, bool):
            parent[key] = not value
        case 3 if isinstance(value, int):
            parent[key] = value + rng.choice([-1, 1])
        case 3 | 4:
            alike = [each for each in ODD if type(each) is type(value)]
            parent[key] = rng.choice(ODD if value is None else alike)
        case _:
            parent[key] = rng.choice(ODD)
    return json.dumps(document).encode()


def _places(value, path):
    if len(path) < 20 and isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            below = (*path, key if isinstance(key, str) else "")
            yield below, value, key
            yield from _places(value[key], below)
