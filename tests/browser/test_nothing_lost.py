from playwright.sync_api import expect

from karibu.server.store.backup import back_up
from karibu.server.store.restore import restore
from tests.browser.checks import move_shown, settled, wait_for_move
from tests.browser.steps import buy_tea, log, market, top_bar

LOST = "net::ERR_|WebSocket connection"


def test_reloading_and_going_back_lose_nothing(open_table):
    page, seat = open_table("jambo", "me", "bot:random", position=market("tea+tea+tea", ""))
    buy_tea(page)
    wait_for_move(page, 1)
    assert seat.token not in page.url
    page.reload()
    assert (settled(page), move_shown(page)) == ("mine", 1)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("region", name="Games in progress")).to_contain_text("Your turn")
    page.go_back()
    expect(log(page)).to_contain_text("You bought 3 tea for 3.")


def test_the_page_outlives_a_killed_server(own_site, new_page):
    seat = own_site.table("jambo", "me", "bot:random", position=market("tea+tea+tea well", ""))
    page = new_page(allow=LOST)
    page.goto(seat.link)
    seat.plays("play well")
    wait_for_move(page, 1)
    own_site.kill()
    expect(top_bar(page)).to_contain_text("Reconnecting")
    own_site.start()
    expect(top_bar(page)).to_contain_text("Your turn")
    buy_tea(page)
    expect(log(page).get_by_role("button")).to_have_text(
        ["You laid out the Well.", "You bought 3 tea for 3."]
    )


def test_an_open_page_goes_back_to_a_backup_that_is_restored(own_site, new_page, tmp_path, monkeypatch):
    monkeypatch.setenv("KARIBU_DATA", str(own_site.folder))
    database = f"sqlite:///{own_site.folder}/tables.sqlite3"
    seat = own_site.table("jambo", "me", "bot:random", position=market("tea+tea+tea well", ""))
    page = new_page(allow=f"{LOST}|503")
    page.goto(seat.link)
    wait_for_move(page, 0)
    back_up(database, tmp_path / "backup")
    seat.plays("play well")
    wait_for_move(page, 1)
    restore(tmp_path / "backup", database, replace=True)
    expect(log(page).get_by_role("button")).to_have_count(0)
    buy_tea(page)
    expect(log(page).get_by_role("button")).to_have_text(["You bought 3 tea for 3."])


def test_a_move_whose_answer_is_lost_counts_once(site, new_page):
    seat = site.table("jambo", "me", "bot:random", position=market("", ""))
    page = new_page(allow=f"{LOST}|409")
    page.goto(seat.link)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves?*", lose_the_answer, times=1)
    with page.expect_response(lambda answer: answer.status == 409):
        page.get_by_role("button", name="End turn").click()
    assert settled(page) == "mine"
    expect(log(page).get_by_text("You ended the turn")).to_have_count(1)
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_page_that_was_cut_off_catches_up_with_moves_and_an_undo(site, new_page):
    seat = site.table("jambo", "me", "bot:random", position=market("well drums boat", ""))
    page, sockets, online = new_page(allow=LOST), [], True

    def line(socket):
        sockets.append(socket)
        socket.connect_to_server() if online else socket.close()

    page.route_web_socket("**/live", line)
    page.route("**/poll", lambda route: route.abort())
    page.goto(seat.link)
    seat.plays("play well")
    wait_for_move(page, 1)
    online = False
    sockets[0].close()
    expect(top_bar(page)).to_contain_text("Reconnecting")
    seat.call("POST", "/undo", {"version": seat.look()["version"]})
    seat.plays("play drums", "play boat")
    online = True
    expect(log(page).get_by_role("button")).to_have_text(
        ["You laid out the Drums.", "You laid out the Boat."]
    )
    assert (settled(page), move_shown(page)) == ("mine", 2)
