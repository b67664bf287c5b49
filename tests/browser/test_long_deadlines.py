"""A deadline that is hours or days away."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_together import SHORT

pytestmark = pytest.mark.long


@pytest.mark.parametrize(("hours", "face"), [(36, "36 h"), (14 * 24, "14 days")])
def test_a_long_deadline_is_shown_in_hours_or_days(visit, hours, face):
    south, north = visit("South"), visit("North")
    north.join(south, south.sit_down("tienlen", ["me", "open"], deal=SHORT, turn_seconds=hours * 3_600))
    expect(south.page.locator(".near").get_by_role("timer")).to_have_text(face)
