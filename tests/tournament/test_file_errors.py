import pytest
from django.utils import translation

from tournament.file_errors import reason_for


@pytest.mark.parametrize(("name", "words"), [("missing", "gibt es nicht"), (".", "Ordner")])
def test_why_a_file_cannot_be_read_is_said_in_the_users_language(tmp_path, name, words):
    with pytest.raises((FileNotFoundError, IsADirectoryError)) as caught:
        (tmp_path / name).read_bytes()
    with translation.override("de"):
        assert words in reason_for(caught.value)
