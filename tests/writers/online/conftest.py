import pytest


@pytest.fixture(params=["canvas", "moodle"])
def system(request):
    return request.param
