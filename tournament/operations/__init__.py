"""Everything that changes a tournament.

An operation locks, checks again, writes and logs in one transaction, and the screens hear of it
after the commit. It either does all of its work or raises a `Refusal`. Pages, the admin and the
commands decide who may call it, and add nothing else.
"""
