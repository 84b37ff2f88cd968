### Playing with other people.

## The waiting room

page-waiting-for =
    { $count ->
        [one] Waiting for one more player
       *[other] Waiting for { $count } more players
    }
page-waiting-note = Play begins as soon as every seat is taken.
page-invited = You are invited to play
page-invited-by = { $name } invites you to play
page-sit-down = Sit down
page-no-account = You need no account. This browser remembers your seat.
page-you-are-seated = Your seat is kept. You can leave this page, and find the table again on the home page.
page-needs-invitation = You can watch this table. To play, ask its host for an invitation.
page-table-full = Every seat is taken, so you are watching. The host can give you a bot’s seat, or a new link to a seat that was yours.
page-invitation = Send this link to your friends
page-new-invitation = Replace this link
page-qr-code = The link as a QR code
page-start-with-bots =
    { $count ->
        [one] Start with a bot
       *[other] Start with { $count } bots
    }
page-close-table = Close the table
page-leave-table = Leave the table
page-erase-title = Delete this game?
page-erase-text = It will be gone for good.
page-erase-shared-text = It will be gone for good, for { $names } too.
page-leave-title = Leave this table?
page-leave = Leave
page-leave-vacate-text = Your seat becomes free, and the table waits for someone else. It does not count as a loss.
page-leave-remove-text = It goes from your list, and your links to it stop working. The others keep it.
page-decline = Decline
page-decline-rematch = Decline the rematch
page-decline-title = Decline the rematch?
page-decline-offer = This is a rematch. Until you move, you can decline it at no cost.
page-paused =
    { $count ->
        [one] The game is paused until the empty seat is taken.
       *[other] The game is paused until the { $count } empty seats are taken.
    }
page-paused-guest = The host can invite someone or seat a bot.
page-fill-seat = Invite a friend or seat a bot
page-go-on-with-bots =
    { $count ->
        [one] Go on with a bot
       *[other] Go on with { $count } bots
    }
page-joining-late = The game has begun. You play on from where the free seat stands.
page-reach-device = Links work only on this device. To open Karibu to your network, stop it and start it like this:
page-reach-make = Or, if you started it with “make play”:
page-reach-network = Links work only for friends on the same network as the server.
page-reach-further = For friends further away, Karibu needs a public address:
page-reach-how = Friends further away?

## Links and seats

page-copy = Copy
page-copied = Copied
page-copy-by-hand = This browser would not copy it. It is selected, for you to copy.
page-share = Share
page-players-and-links = Players and links
page-watch-link = Link for spectators
page-spectators-heading = Spectators
page-spectators-now =
    { $count ->
        [0] Spectators see no hand and no chest. Nobody is watching now.
        [one] Spectators see no hand and no chest. One is watching now.
       *[other] Spectators see no hand and no chest. { $count } are watching now.
    }
page-nudge = A reminder to send to { $name }
page-nudge-message = It is your turn in our game of { $game }: { $url }
page-your-seat = Your seat
page-rename = Rename
page-other-device = Play on another device
page-own-link = Your personal link
page-own-link-note = Keep it to yourself: whoever opens it sits in your seat.
page-revoke-own-links = Shut out my other devices
page-revoke-title = Shut out your other devices?
page-revoke-text = Your personal links to this table stop working, and so do the devices that opened them. This browser keeps your seat, as does any that shares its list of games.
page-revoke = Shut them out
page-revoked = Your other devices and your earlier links are shut out. You keep your seat here.
page-other-seat-title = This link is for the seat of { $name }
page-other-seat-text = You already have your own place at this table. With this link, this tab would play as { $name } and show what only they should see.
page-other-seat-stay = Stay in my own seat
page-other-seat-take = Play as { $name }
page-seat-lost = This browser no longer holds your seat, so you are watching.
page-seat-lost-how = To get your seat back, ask the host for a new link. If another device of yours still holds it, choose “Play on another device” there.
page-seat-lost-heading = Was one of these seats yours?
page-notices-about-seats = Latest notices
page-leave-to-bot = Let it play for me
page-leave-to-bot-note = Need to go? A bot can stand in until you take your seat back.
page-bot-has-seat = A bot is playing for you.
page-take-seat-back = Take my seat back
page-free-seat = Free the seat
page-free-seat-of = Free the seat of { $name }
page-free-seat-title = Free the seat of { $name }?
page-free-seat-text = They lose their place, earlier invitations stop working, and the table waits until someone takes the seat.
page-give-seat = Give it to a friend
page-give-seat-of = Give the seat of { $name } to a friend
page-give-seat-title = Give the seat of { $name } to a friend?
page-give-seat-text = The bot leaves, and the table waits until your friend opens the invitation. You can seat a bot again instead.
page-reissue = Make a new link
page-reissue-for = Make a new link for { $name }
page-reissue-title = Make a new link for { $name }?
page-reissue-text = They are shut out until they open it. The chat tells everyone that you made it.
page-link-for = Send this link to { $name } alone
page-host-has-link = Whoever has that link can see what you see, until you shut them out.
page-holding-up = The table has waited { $time } for { $name }.
page-holding-up-away = The table has waited { $time } for { $name }, who is not connected.
page-remind = Remind them
page-claim-game = Make them forfeit
page-hand-to-bot = Seat a bot
page-hand-to-bot-later = A bot can stand in for { $name } once the table has waited { $time }.

## Chat

page-chat = Chat
page-chat-empty = Nobody has said anything yet.
page-chat-message = Say something
page-chat-send = Send
page-chat-players-only = You are watching. Only players can write, so that no spectator gives advice.

## Reactions and standing orders

page-wait = Wait
page-seconds-left =
    { $count ->
        [one] 1 second left
       *[other] { $count } seconds left
    }
page-orders = Standing orders
page-orders-offer = Standing orders can react for you, so that your rival waits for you less often.
page-orders-set = Set my orders
page-orders-about = These answer for you in your rival’s turn. Any other choice still waits for you. Only you see them, and you can change them at any time.
page-orders-guard = Stop an animal with a Guard
page-orders-rain-maker = Take a traded ware card with a Rain Maker
page-orders-cheetah = When a Cheetah makes you choose
page-orders-bidding = In your rival’s auctions
page-orders-limit = Outbid by 1, up to this much gold
page-orders-warning = You are asked only when you hold the card, so “Ask me” can reveal it to your rival.
page-orders-save = Save my orders
page-order-always = Always
page-order-never = Never
page-order-ask = Ask me
page-order-chosen = For these
page-order-limit = Bid for me
page-order-pay = Pay
page-order-cards = Let them draw
