"""What follows from the stored data, such as standings or the next round. Nothing here writes.

Three modules carry the rest: `evening` says where a tournament stands, `draws` gathers what the
next draw depends on, and `standings` ranks a bracket.
"""
