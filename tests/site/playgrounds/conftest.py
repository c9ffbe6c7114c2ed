from urllib.parse import urlencode

import pytest

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def play(visit):
    def open_playground(puzzle, live=True, **state):
        return visit(f"play/{puzzle}.html#{urlencode(state)}", live, **PHONE)

    return open_playground
