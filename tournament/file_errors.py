"""Why a file could not be used. The system's own words for that are English everywhere."""

from django.utils.translation import gettext as _


def reason_for(error: OSError) -> str:
    match error:
        case FileNotFoundError() | NotADirectoryError():
            return _("there is no such file or folder")
        case IsADirectoryError():
            return _("it is a folder")
        case PermissionError():
            return _("you lack the permission")
    return error.strerror or str(error)
