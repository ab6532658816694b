import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.helpers")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
