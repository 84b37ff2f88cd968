"""Friends at a club's server, on plain HTTP away from localhost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, move_shown, settled, wait_for_move
from tests.browser.steps import (
    button,
    dialog,
    end_turn,
    from_menu,
    log,
    pair,
    set_up,
    sit_down,
    top_bar,
    write_in_chat,
)


def deck_of(club, *cards):
    """Rules for a deck of nothing but these cards."""
    usual = club.http.get("/api/games").json()["games"][0]["presets"]["standard"]["cards"]
    return {"cards": dict.fromkeys(usual, 0) | dict.fromkeys(cards, 15)}


def test_a_friend_is_invited_sits_down_chats_and_plays(club, new_page):
    host, friend = new_page(), new_page("phone", color_scheme="dark")
    host.goto(club.url)
    assert not host.evaluate("isSecureContext || 'clipboard' in navigator")
    host.evaluate("() => { Math.random = () => 0 }")
    set_up(host, "Jambo", "Play with friends")
    expect(dialog(host)).to_contain_text("only for friends on the same network")
    host.get_by_label("Your name").fill("North")
    button(host, "Make the table").click()
    button(host, "Copy").click()
    expect(button(host, "Copied")).to_be_visible()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(host)
    link = host.get_by_label("Send this link").input_value()
    host.get_by_label("Say something").focus()
    host.keyboard.press("ControlOrMeta+V")
    expect(host.get_by_label("Say something")).to_have_value(link)
    assert link.startswith(f"{club.url}/t/")

    friend.goto(link)
    expect(friend.get_by_role("heading", name="North invites you to play")).to_be_visible()
    friend.get_by_label("Your name").fill("<b>South</b>")
    assert_fits(friend, tall=True)
    assert_accessible(friend)
    button(friend, "Sit down").click()
    assert settled(host) == "mine"
    expect(host.get_by_role("img", name="Connected", exact=True)).to_be_visible()
    expect(top_bar(friend)).to_contain_text("Waiting for North")
    assert "#" not in friend.url

    write_in_chat(host, "<img src=x> jambo!")
    button(friend, "Log and chat: new message").click()
    expect(friend.get_by_role("log")).to_contain_text("North <img src=x> jambo!")
    write_in_chat(friend, "karibu")
    expect(host.get_by_role("log")).to_contain_text("<b>South</b> karibu")
    assert_accessible(friend)
    button(friend, "Close").click()

    expect(friend).to_have_title("Jambo · Karibu")
    end_turn(host)
    expect(friend).to_have_title("Your turn! Jambo · Karibu")
    end_turn(friend)
    expect(log(host)).to_contain_text("<b>South</b> ended the turn")
    friend.close()
    expect(host.get_by_role("img", name="Not connected")).to_be_visible()
    assert_accessible(host)


def test_a_server_for_this_device_says_how_to_open_it(site, new_page):
    page = new_page()
    page.goto(site.url)
    set_up(page, "Jambo", "Play with friends")
    expect(dialog(page)).to_contain_text("karibu serve --host 0.0.0.0")


def test_the_host_frees_a_seat_and_starts_with_bots(club, new_page, screen):
    host = club.table("livingstone", "me", "friend", "friend", "friend", names=["North", None, None, None])
    page = new_page(screen)
    page.goto(host.link)
    host.invites("South")
    expect(page.get_by_role("heading", name="Waiting for 2 more players")).to_be_visible()
    assert_fits(page, tall=True)
    assert_accessible(page)
    button(page, "Free the seat of South").click()
    button(page, "Free the seat").click()
    button(page, "Start with 3 bots").click()
    assert settled(page) == "mine"


def test_a_replaced_invitation_seats_nobody_and_no_device_offers_it(club, new_page):
    desk, phone, friend = new_page(), new_page("phone"), new_page(allow="403")
    host = club.table("jambo", "me", "friend", names=["North", None])
    desk.goto(host.link)
    phone.goto(host.link)
    link = phone.get_by_label("Send this link").input_value()
    button(desk, "Replace this link").click()
    expect(phone.get_by_label("Send this link")).not_to_have_value(link)
    friend.goto(link)
    sit_down(friend, "South")
    expect(friend.get_by_text("This invitation is not valid")).to_be_visible()
    friend.goto(phone.get_by_label("Send this link").input_value())
    sit_down(friend, "north")
    expect(friend.get_by_text("Choose a different name")).to_be_visible()
    sit_down(friend, "South")
    assert settled(desk) == "mine"


def test_a_personal_link_moves_my_seat_and_the_host_can_issue_it_anew(club, sit, new_page):
    north, south = pair(club)
    desk, phone = sit(south), new_page("phone")
    from_menu(desk, "Players and links")
    button(desk, "Play on another device").click()
    phone.goto(desk.get_by_label("Your personal link").input_value())
    assert_accessible(desk)
    north.plays("end")
    assert settled(phone) == "mine"
    phone.goto(club.url)
    expect(phone).to_have_title("(1) Your turn! Karibu")
    phone.get_by_role("link", name="Jambo with North").click()
    assert settled(phone) == "mine"

    host = sit(north)
    from_menu(host, "Players and links")
    button(host, "Make a new link for South").click()
    button(host, "Make a new link").click()
    expect(phone.get_by_text("your link has been replaced")).to_be_visible()
    expect(top_bar(phone)).to_contain_text("Waiting for South")
    expect(phone.get_by_text("If another device of yours")).to_be_visible()
    phone.goto(host.get_by_label("Send this link to South").input_value())
    assert settled(phone) == "mine"


def test_a_spectator_sees_moves_and_cannot_speak(club, sit, new_page):
    north, _ = pair(club)
    player, spectator = sit(north), new_page()
    spectator.goto(f"{club.url}/t/{north.id}")
    expect(top_bar(player)).to_contain_text("1 watching")
    end_turn(player)
    expect(log(spectator)).to_contain_text("North ended the turn")
    expect(spectator.get_by_label("Say something")).to_have_count(0)
    expect(spectator.get_by_text("Only players can write")).to_be_visible()
    assert_accessible(spectator)


def test_a_chat_line_whose_answer_is_lost_is_posted_once(club, sit):
    north, _ = pair(club)
    page = sit(north, allow="ERR_FAILED")
    page.route(
        "**/chat?*",
        lambda route: (north.call("POST", "/chat", route.request.post_data_json), route.abort()),
        times=1,
    )
    with page.expect_response("**/chat?*"):
        write_in_chat(page, "good luck")
    assert [line["text"] for line in north.look()["chat"] if line["text"]] == ["good luck"]


def test_chat_from_while_i_was_away_is_unread_until_i_open_it(club, sit):
    north, south = pair(club)
    north.call("POST", "/chat", {"text": "are you there?"})
    page = sit(south, "phone")
    with page.expect_response("**/chat/read?*"):
        button(page, "Log and chat: new message").click()
    page.get_by_label("Say something").fill("yes, I a")
    button(page, "Close").click()
    page.reload()
    button(page, "Log and chat").click()
    expect(page.get_by_label("Say something")).to_have_value("yes, I a")


def test_what_i_missed_is_marked_and_replayed(club, sit):
    north, south = pair(club)
    north.plays("end")
    south.plays("draw", "keep", "end")
    page = sit(north, "phone", speed="slow")
    expect(page.get_by_text("3 moves have been made since your last decision")).to_be_visible()
    assert_accessible(page)
    button(page, "Watch the replay").click()
    wait_for_move(page, 2)
    assert (settled(page), move_shown(page)) == ("mine", 4)


@pytest.mark.parametrize(("answer", "moves_left"), [("Agree", 0), ("Refuse", 1)])
def test_an_undo_past_a_drawn_card_needs_consent(club, sit, answer, moves_left):
    north, south = pair(club)
    asker, asked = sit(north), sit(south, "phone")
    north.plays("draw")
    button(asker, "Undo").click()
    dialog(asker).get_by_role("button", name="Ask", exact=True).click()
    expect(asker.get_by_text("waiting for the consent of South")).to_be_visible()
    expect(asked.get_by_text("North asks to undo the last move")).to_be_visible()
    assert_accessible(asked)
    button(asked, answer).click()
    expect(button(asker, "Withdraw")).to_have_count(0)
    assert move_shown(asker) == north.look()["move_count"] == moves_left
    told = "South did not agree" if moves_left else "One move was taken back"
    expect(asker.locator(".callout")).to_contain_text(told)


def test_a_bot_stands_in_until_i_take_my_seat_back(club, sit):
    north, _ = pair(club, "livingstone")
    page = sit(north)
    from_menu(page, "Players and links")
    button(page, "Let it play for me").click()
    expect(top_bar(page)).to_contain_text("Waiting for South")
    assert_accessible(page)
    button(page, "Take my seat back").click()
    expect(page.get_by_role("log")).to_contain_text("North is back")


def test_someone_who_holds_up_the_table_is_reminded_and_replaced(club, sit):
    north, south = pair(club, away_seconds=1)
    page = sit(south)
    expect(page.get_by_text("for North, who is not connected")).to_be_visible()
    assert_accessible(page)
    button(page, "Dismiss").click()
    from_menu(page, "Players and links")
    reminder = f"It is your turn in our game of Jambo: {club.url}/t/{north.id}"
    expect(page.get_by_label("A reminder to send to North")).to_have_value(reminder)
    button(page, "Seat a bot").click()
    assert settled(page) == "mine"


def test_a_timed_reaction_passes_by_itself(club, sit):
    north, south = pair(club, reactions="timed", reaction_seconds=0.3, rules=deck_of(club, "tea+tea+tea"))
    page = sit(south)
    north.plays("buy tea+tea+tea")
    wait_for_move(page, 2)
    expect(page.get_by_role("timer")).to_have_count(0)


def test_wait_gives_a_timed_reaction_a_minute(club, sit, screen):
    north, south = pair(club, reactions="timed", reaction_seconds=20, rules=deck_of(club, "tea+tea+tea"))
    page = sit(south, screen, speed="slow")
    north.plays("draw", "keep", "buy tea+tea+tea")
    expect(page.get_by_role("timer")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    button(page, "Wait").click()
    expect(button(page, "Wait")).to_have_count(0)
    assert int(page.get_by_role("timer").inner_text()) > 20


def test_standing_orders_are_set_with_a_warning_about_asking(club, sit, screen):
    _, south = pair(club, reactions="slow")
    page = sit(south, screen)
    button(page, "Set my orders").click()
    expect(dialog(page)).to_contain_text("can reveal it")
    page.get_by_role("group", name="Guard").get_by_label("Always").check()
    page.get_by_label("For these").check()
    page.get_by_label("Tea+Tea+Tea").check()
    page.get_by_label("Pay", exact=True).check()
    page.get_by_label("Bid for me").check()
    page.get_by_label("Outbid by 1").fill("7")
    expect(dialog(page)).not_to_contain_text("can reveal it")
    assert_accessible(page)
    button(page, "Save my orders").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert south.look()["orders"] == {
        "guard": "always",
        "rain_maker": ["tea+tea+tea"],
        "bid_up_to": 7,
        "cheetah": "pay",
    }


def test_both_friends_reach_the_rematch(club, sit):
    north, south = pair(club)
    first, second = sit(north), sit(south)
    north.call("POST", "/seats/0/resign")
    expect(top_bar(second)).to_contain_text("You won")
    button(first, "Rematch").click()
    button(second, "Join the rematch").click()
    expect(top_bar(second)).to_contain_text("Your turn")
    expect(top_bar(first)).to_contain_text("Waiting for South")


def test_a_notification_calls_me_back_where_the_browser_has_them(site, sit):
    north, south = pair(site)
    page = sit(south)
    page.evaluate(
        """() => {
            document.hasFocus = () => false;
            window.Notification = class {
                static permission = "granted";
                static requestPermission = async () => "granted";
                constructor(title) { window.notified = title }
            };
        }"""
    )
    from_menu(page, "Settings")
    page.get_by_label("Notify me").check()
    north.plays("end")
    assert page.wait_for_function("() => window.notified").json_value() == "It is your turn in Jambo."


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
def test_nothing_that_a_seat_is_sent_holds_a_secret(club, new_page, game):
    north, south = pair(club, game, reactions="asked")
    page, answers, sent = new_page(), [], []
    page.on("response", lambda answer: "/api/tables" in answer.url and answers.append(answer))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: sent.append(text)))
    page.goto(south.link)
    page.wait_for_selector("main[data-state]")
    for number in range(40):
        mover = (north, south)[north.look()["to_move"]]
        legal = mover.look()["view"]["legal_moves"]
        mover.plays(legal[number * 7 % len(legal)])
    wait_for_move(page, north.look()["move_count"])
    page.keyboard.press("Home")
    wait_for_move(page, 0)
    sent += [answer.text() for answer in answers]

    objects = []
    for text in sent:
        json.loads(text, object_hook=lambda found: objects.append(found) or found)
    views = [found for found in objects if "legal_moves" in found]
    assert len(views) > 40
    for view in views:
        assert view["seat"] == 1
        assert not {"deck", "seed"} & set(view)
        assert not {"hand", "coins", "donated"} & set(view["players"][0])
    assert not any(found.get("position") or "seed" in found for found in objects)
    private = [found for found in objects if found.get("code") in ("look", "keep", "card", "donate")]
    assert not any({"card", "coins"} & set(event) for event in private if event["seat"] == 0)
