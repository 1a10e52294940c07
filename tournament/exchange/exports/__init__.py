"""One tournament as a file that another site, or a later version, can read.

`schema` is the format. `writing` fills it from the database, `reading` turns bytes back into it,
and `operations.importing` stores that.
"""

from .faults import BadExport
from .reading import MAX_BYTES, MAX_MEGABYTES, read_export
from .schema import Export
from .writing import write_export

__all__ = ["MAX_BYTES", "MAX_MEGABYTES", "BadExport", "Export", "read_export", "write_export"]
