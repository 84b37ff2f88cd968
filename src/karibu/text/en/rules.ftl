### Each game's rules, for players, with the values of the standard preset.
###
### An id is rules-GAME-SECTION-PLACE-KIND, so a game's ids, sorted, are in reading order. KIND is `title`, or the
### paragraph's standing: `summary`, `public` or `house`. A paragraph about one card adds -CARD. Only figures.json gives values.

rules-standings = Karibu is unofficial, and its rules have three standings.
rules-standing-summary = Summary
rules-standing-public = Public
rules-standing-house = House
rules-about-summary = From a written summary of the game’s rules, which wins over any other source.
rules-about-public = From public descriptions of the published game. They are second-hand, and may hold errors.
rules-about-house = Karibu’s own ruling or value, where we found no source. It may differ from the published game.

## Jambo

rules-jambo-01-00-title = The aim
rules-jambo-01-01-summary = Two traders buy wares cheaply and sell them dearly. Reaching 60 gold brings on the end, and the richer trader wins.

rules-jambo-02-00-title = Setting up
rules-jambo-02-01-summary = You each begin with 20 gold, 5 cards and a large stand with room for 6 wares. You share one deck of 110 cards.
rules-jambo-02-02-public = The supply starts with six each of fruit, hides, salt, silk, tea and trinkets. The deck has 40 ware cards, 5 small stands, 29 people, 14 animals and 22 utilities.
rules-jambo-02-03-house = Whoever has the first seat starts.

rules-jambo-03-00-title = Your turn
rules-jambo-03-01-summary = You have 5 actions. It takes one to draw, to buy, to sell, to play a card or to use a utility. Any choices that follow are free, and so is a reaction.
rules-jambo-03-02-summary = If you want to draw, do it first. Look at the top card and keep it, or discard it face up and perhaps spend another action on the next. Once you keep a card, or do anything else, you cannot draw again this turn. You may hold any number of cards.
rules-jambo-03-03-public = The Mask is the one exception: you may use it and then draw.
rules-jambo-03-04-summary = End your turn whenever you like. If 2 or more actions are unspent, you get 1 gold.
rules-jambo-03-05-house = When the deck is too short for what you must draw or see, the discards are shuffled and go under it. If it is still too short, you make do with what there is.

rules-jambo-04-00-title = Buying and selling
rules-jambo-04-01-summary = A ware card shows a lot and two prices. Spend the card either to buy that lot from the supply at the lower price, or to sell it from your stands at the higher. It is all or nothing: to buy, the supply must have every ware, and you must have the gold and the room.
rules-jambo-04-02-public = Three alike cost 3 and sell for 10. A pair and one other cost 4 and sell for 11. Three different wares cost 5 and sell for 12. There are six lots of each sort, with two cards for each lot.
rules-jambo-04-03-public-all-six = All Six (4 cards) trades one of every ware. It costs 10 and sells for 18.

rules-jambo-05-00-title = Room for wares
rules-jambo-05-01-summary = Each time you fill the sixth space of your large stand, you pay 2 gold. If a purchase would fill it, you need those 2 on top of the price.
rules-jambo-05-02-summary-small-stand = A Small Stand gives you 3 more spaces for the rest of the game. The first that anyone builds costs 6 gold, and all later ones cost 3.
rules-jambo-05-03-public = Wares shift to any free space, so you pay for the sixth only when all your others are full.
rules-jambo-05-04-house-small-stand = A ware on the sixth space shifts to a new Small Stand too, so filling the sixth space again costs another 2 gold.
rules-jambo-05-05-house = When a card brings you more wares than your free spaces hold, you choose which of the new ones to store, and must fill those spaces. You may then pay for the sixth space, or leave it empty. The rest go to the supply. You never throw out a ware to make room.

rules-jambo-06-00-title = Playing cards
rules-jambo-06-01-summary = A person or an animal acts once, and is discarded. Where a card disagrees with these rules, follow the card.
rules-jambo-06-02-summary = A utility stays in front of you. You can use it once in each of your turns, starting with the turn in which you lay it. You have room for three: to lay a fourth, scrap one of them.
rules-jambo-06-03-summary = When your rival plays an animal, you may stop it with a Guard, before any of its choices are made.
rules-jambo-06-04-house = You cannot play a card, or make a choice for it, unless its effect can be carried through. The card is on the discard pile before it acts, so it joins any reshuffle that it causes. How an effect is split into steps is our own doing.
rules-jambo-06-05-house = If you hold any card, you are asked whether you react. That way the question gives nothing away.
rules-jambo-06-06-house = If you have two copies of a utility and scrap one, a used copy goes first.

rules-jambo-07-00-title = Auctions
rules-jambo-07-01-house = Whoever played the merchant speaks first, and you take turns to bid or pass. A bid is 1 or more, beats the one before, and cannot exceed your gold. Passing before anyone has bid does not bar you from bidding. A pass that follows a bid ends the auction, and the bidder pays the bank.
rules-jambo-07-02-house = If neither of you bids, wares return to the supply, and cards are discarded in the order in which they were shown.

rules-jambo-08-00-title = The end
rules-jambo-08-01-summary = End a turn with 60 gold or more, counting the gold for unspent actions, and you close the game. Your rival takes one last turn, and wins by matching or beating the gold that you then have. If not, you win. Leftover wares and cards count for nothing.

rules-jambo-09-00-title = People
rules-jambo-09-01-public-guard = Guard (6 cards). Play it only in answer to an animal, which then does nothing. Both are discarded.
rules-jambo-09-02-public-rain-maker = Rain Maker (3 cards). Play it only just after your rival buys or sells. The trade goes ahead, but the ware card comes to your hand.
rules-jambo-09-03-public-shaman = Shaman (2 cards). Return all your wares of one kind, and take the same number of another kind, if the supply has that many. You pay nothing for the sixth space.
rules-jambo-09-04-public-psychic = Psychic (2 cards). See the deck’s top 6 cards and take one. The others stay as they lay.
rules-jambo-09-05-public-tribal-elder = Tribal Elder (2 cards). Either draw until you hold 5 cards, or make your rival discard until they hold 3.
rules-jambo-09-06-public-wise-man = Wise Man (2 cards). Until your turn ends, lots cost 2 less, though never less than nothing, and sell for 2 more. A second Wise Man doubles this. He does not help the Dancer or the Portuguese, or lower the fee for the sixth space.
rules-jambo-09-07-public-portuguese = Portuguese (2 cards). Sell one or more of your wares, of any kinds, at 2 gold apiece.
rules-jambo-09-08-public-basket-maker = Basket Maker (2 cards). For 2 gold, take two wares of one kind from the supply.
rules-jambo-09-09-public-traveling-merchant = Traveling Merchant (2 cards). Choose any two wares from the supply, and auction them together.
rules-jambo-09-10-public-arabian-merchant = Arabian Merchant (2 cards). Show the deck’s top 3 cards, and auction them together.
rules-jambo-09-11-public-dancer = Dancer (2 cards). Discard a ware card other than All Six, and sell any three of your wares for its selling price. A Rain Maker cannot answer this.
rules-jambo-09-12-public-carrier = Carrier (1 card). Choose between drawing 2 cards and taking two wares of one kind. Your rival then gets what you turned down. If the supply has no two alike, the wares come to nothing.
rules-jambo-09-13-public-drummer = Drummer (1 card). Take any utility from the discard pile into your hand.

rules-jambo-10-00-title = Animals
rules-jambo-10-01-public-crocodile = Crocodile (5 cards). Snatch one of your rival’s utilities. You may use it once, even if it is already used, unless it is a Mask. Then it is discarded.
rules-jambo-10-02-house-crocodile = Using the snatched utility takes no action, but you pay whatever it asks.
rules-jambo-10-03-public-parrot = Parrot (2 cards). Take one ware from your rival’s stands.
rules-jambo-10-04-public-hyena = Hyena (2 cards). Look through your rival’s hand and take a card. Then give them one of yours.
rules-jambo-10-05-house-hyena = You may hand back the very card that you took.
rules-jambo-10-06-public-snake = Snake (1 card). Whoever has several utilities scraps all but one. You go first.
rules-jambo-10-07-public-elephant = Elephant (1 card). All the wares on both sides go into the middle, and you take turns to pick one, you first. When one of you has no room left, the other gets the rest. Nobody pays for the sixth space.
rules-jambo-10-08-public-ape = Ape (1 card). Both hands go face up into the middle, and you take turns to pick a card, you first.
rules-jambo-10-09-public-lion = Lion (1 card). All utilities in play go into the middle, and you take turns to pick one and lay it, you first.
rules-jambo-10-10-house-lion = A utility that was used this turn stays used. Of two copies, the ready one is picked first.
rules-jambo-10-11-public-cheetah = Cheetah (1 card). Your rival must either give you 2 gold or let you draw 2 cards.

rules-jambo-11-00-title = Utilities
rules-jambo-11-01-public-well = Well (3 cards). Draw a card for 1 gold.
rules-jambo-11-02-public-drums = Drums (3 cards). Return a ware to the supply, and draw a card.
rules-jambo-11-03-public-throne = Throne (2 cards). Exchange one of your wares for one of your rival’s, of another kind. Nobody pays for the sixth space.
rules-jambo-11-04-public-boat = Boat (2 cards). Discard a card, and take any ware from the supply.
rules-jambo-11-05-public-scale = Scale (2 cards). See the deck’s top 2 cards. One is yours, and the other your rival’s.
rules-jambo-11-06-public-mask = Mask (2 cards). Before you do anything else in your turn, exchange a card in your hand for the top discard. You can still draw afterwards.
rules-jambo-11-07-public-supplies = Supplies (2 cards). Turn over cards until you find a ware card. Keep that, and discard the others. Then pay 1 gold or discard a card.
rules-jambo-11-08-public-kettle = Kettle (2 cards). Discard one or two cards, and draw the same number.
rules-jambo-11-09-public-leopard-statue = Leopard Statue (2 cards). For 2 gold, take any ware from the supply.
rules-jambo-11-10-public-weapons = Weapons (2 cards). Discard a card, and take 2 gold.

rules-jambo-12-00-title = What is secret
rules-jambo-12-01-house = You cannot see your rival’s hand or the order of the deck. Only you see a card that you draw, and what your Psychic, Scale or Hyena shows you. You both know which two cards a Hyena moves. Everything else is open, including the whole discard pile and how many cards each of you holds.

## Livingstone

rules-livingstone-01-00-title = The aim
rules-livingstone-01-01-summary =
    { $queen_favour ->
        [0] Two to five explorers follow a steamboat up the river, pitching tents and digging for gems. The most points win, but whoever gives the Queen the least money is out, however well they scored.
       *[other] Explorers follow a steamboat up the river, pitching tents and digging for gems. The most points win. This table has a house rule, the Queen’s favour: nobody is out, and whoever gives her most scores { $queen_favour }.
    }

rules-livingstone-02-00-title = Setting up
rules-livingstone-02-01-summary = You each begin with 3 coins, an empty chest and no points. There are two dice for each player. The board has 6 rows, and the boat starts at its first column.
rules-livingstone-02-02-public = The board has 10 columns, and you have 11 tents. The deck has 27 cards. The bag holds 29 rubble, 1 white stone, and 30 gems: 15 clear, 10 blue and 5 red.

rules-livingstone-03-00-title = A round
rules-livingstone-03-01-summary = The start player rolls all the dice. Then you take turns, each taking one die and acting with it. Every further die that you take in the round must be higher than your last, so a low die leaves you more turns. If no such die is left, you are skipped.
rules-livingstone-03-02-summary = Once you have had a die, you may pass instead of taking another, and sit out the rest of the round.
rules-livingstone-03-03-summary = When nobody can take a die, the tents in the boat’s column score: each is worth the number of its row. Then the boat moves on a column.
rules-livingstone-03-04-public = The next player round the table starts the next round.

rules-livingstone-04-00-title = What a die does
rules-livingstone-04-01-summary = Coins: take as many as the die shows.
rules-livingstone-04-02-summary = A card: draw one, whatever the die shows.
rules-livingstone-04-03-house = You may hold any number of cards. When the deck runs out, the discards are shuffled to make a new one.
rules-livingstone-04-04-summary = The mine: draw as many stones from the bag as the die shows, or all that are left. You keep the gems, and the rubble is set aside.
rules-livingstone-04-05-public = If you draw the white stone, it goes back in the bag with everything that lies aside, your new rubble included.
rules-livingstone-04-06-summary = A tent: pay for it, and pitch it in the boat’s column, in the row that the die shows.
rules-livingstone-04-07-public = A tent’s price depends on its column.
rules-livingstone-04-08-house = From the first column to the last, tents cost 1, 2, 2, 3, 3, 4, 4, 5, 5 and 6. A space holds only one tent.

rules-livingstone-05-00-title = Before or after your die
rules-livingstone-05-01-summary = In your turn you may also sell gems, play cards and put coins in your chest for the Queen, as often as you like. Coins in the chest never come out.
rules-livingstone-05-02-public = A clear gem sells for 1 coin, a blue for 3 and a red for 5. Sold gems are set aside. The others see that you give to the Queen, but not how much.

rules-livingstone-06-00-title = The end
rules-livingstone-06-01-summary = The game is over once the last column is scored. Nobody has another turn, so give to the Queen before then.
rules-livingstone-06-02-public = Each row pays a bonus to whoever has the most tents in it: 12 points for row 1, and 2 for row 6.
rules-livingstone-06-03-house = Rows 2 to 5 pay 10, 8, 6 and 4. Players who tie split the bonus, rounding down. A row with no tent pays nothing.
rules-livingstone-06-04-summary = Every gem that you still hold is worth 1 point, and a points card in your hand is worth its points.
rules-livingstone-06-05-house = Coins and other cards are worth nothing.
rules-livingstone-06-06-summary =
    { $queen_favour ->
        [0] Then the chests are opened, and whoever gave least is out. Of the others, the one with the most points wins. So with two players, the more generous always wins.
       *[other] Then the chests are opened. In the published game whoever gave least is out, but at this table whoever gave most scores { $queen_favour }, and the most points win.
    }
rules-livingstone-06-07-public =
    { $queen_favour ->
        [0] If several tie for the smallest gift, they are all out.
       *[other] In the published game, all who tie for the smallest gift are out. At this table nobody is.
    }
rules-livingstone-06-08-house = If everyone gave the same, nobody is out. Players who tie for the most points share the win.

rules-livingstone-07-00-title = Cards
rules-livingstone-07-01-public = A card is discarded once it is played. These are the kinds.
rules-livingstone-07-02-public-collapse = Collapse acts as soon as it is drawn. All stones return to the bag, even the gems that players hold. You get no other card in its place.
rules-livingstone-07-03-public-boat-stays = Boat Stays holds the boat where it is after this round is scored. The next round is played in the same column, whose tents then score again. Only one can be played in a round.
rules-livingstone-07-04-house-boat-stays = Once played, Boat Stays is out of the game.
rules-livingstone-07-05-public-free-tent = Free Tent pays for a tent as you pitch it.
rules-livingstone-07-06-public-any-row = Any Row lets you pitch your tent in a row other than the die’s. You may spend it together with Free Tent.
rules-livingstone-07-07-public-second-die = Second Die is played after your die, if a higher one is left. You must then take another die in the same turn.
rules-livingstone-07-08-public = The other cards give points, give coins, or reward you for your gems.
rules-livingstone-07-09-house = 2 Points, 3 Points and 4 Points score what they say, and 5 Coins pays what it says.
rules-livingstone-07-10-house-market = Market sells all your gems at their usual prices, and scores 1 point for each.
rules-livingstone-07-11-house-collector = Collector sets all your gems aside, and scores 2 points for each.
rules-livingstone-07-12-house = The deck has one Collapse, one Boat Stays, two of each points card, four of 5 Coins, and three of every other kind.

rules-livingstone-08-00-title = What is secret
rules-livingstone-08-01-summary = You cannot see the order of the deck, another player’s cards, or what is in their chest. The rest is open.
rules-livingstone-08-02-house = Purses are secret too. You know how much money a player has in all, but not how much of it is in the chest.

rules-livingstone-09-00-title = Free tents, no row bonuses
rules-livingstone-09-01-summary = The summary gives no tent prices and no row bonuses. The preset “basic” scores as it does: tents cost nothing, and rows pay nothing at the end. All else is the same.
rules-livingstone-10-00-title = Duel: the Queen’s favour
rules-livingstone-10-01-house = With two players, the standard game is only a race to give. So in the preset “duel” nobody is out: whoever gave most scores the Queen’s favour, and the most points win. Those who tie share the favour, rounding down, and an empty chest never earns it. The river has nine columns, so that neither seat is favoured. All else is the same.
