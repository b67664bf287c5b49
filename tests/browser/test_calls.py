"""A player who is looking elsewhere is called when it is their turn."""

from playwright.sync_api import expect

from tests.support.api import hands

# A browser without a screen never hides a tab, and shows no notification. The service worker is the real one.
DEVICE = """
    let [isHidden, shown] = [false, []];
    Object.defineProperty(document, "hidden", {get: () => isHidden});
    window.hide = (is) => ((isHidden = is), document.dispatchEvent(new Event("visibilitychange")));
    window.shown = () => shown.map(({title, body}) => `${title}: ${body}`).join();
    window.answer = "denied";
    Object.defineProperty(Notification, "permission", {get: () => answer});
    Notification.requestPermission = async () => answer;
    Object.assign(ServiceWorkerRegistration.prototype, {
        showNotification: async (title, {body}) => void shown.push({title, body, close: () => (shown = [])}),
        getNotifications: async () => shown,
    });
"""


def test_a_hidden_tab_says_that_it_is_your_turn_and_notifies_only_if_asked(visit, server):
    south, north = visit("South", url=server.url), visit("North")
    south.page.add_init_script(DEVICE)
    view = north.post(
        "/v1/games", game="tienlen", seats=["me", "open"], deal=hands("3S 5S 7S 9S", "4H 6H 8H")
    )
    south.join(north, view["id"])

    def play(who, card):
        who.post(f"/v1/games/{view['id']}/moves", type="play", cards=[card])
        expect(south.page).to_have_title(f"{'Your turn · ' * (who is north)}Tiến Lên · Cardshed")

    south.page.evaluate("hide(true)")
    play(north, "3S")
    south.page.evaluate("hide(false)")
    south.press("Table menu")
    choice = south.page.get_by_label("Notify me")
    choice.click()
    expect(south.sheet).to_contain_text("The browser blocks notifications.")
    expect(choice).not_to_be_checked()
    south.page.evaluate("answer = 'granted'")
    choice.click()
    south.page.wait_for_function("() => localStorage.getItem('cardshed.notify') === 'true'")
    play(south, "4H")
    play(north, "5S")
    play(south, "6H")
    assert south.page.evaluate("shown()") == ""

    south.page.evaluate("hide(true)")
    play(north, "7S")
    south.page.wait_for_function("() => shown() === 'Your turn: Tiến Lên'")
    south.page.evaluate("hide(false)")
    south.page.wait_for_function("() => shown() === ''")
