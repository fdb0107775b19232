import pytest

from inkdigits.system.extras import require_extra
from inkdigits.types.errors import SetupError


def test_a_missing_extra_gives_the_install_command_where_it_resolves():
    expected = r'training needs keras.*pip install "inkdigits\[train\]"'
    with pytest.raises(SetupError, match=expected), require_extra("train", "training"):
        raise ModuleNotFoundError(name="keras")
