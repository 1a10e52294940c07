from django.dispatch import Signal

# Sent after an operation has been committed, with `tournament_id` and the new `version`.
tournament_changed = Signal()
