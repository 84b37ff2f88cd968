### The lessons' words. Their positions and moves are in karibu/coach/lessons. A phone shows about 190 characters
### of a step without scrolling. `…-done` closes a scene, and `…-wrong-…` explains a move that is not played.

## Jambo

page-lesson-jambo-trade = Buy low, sell high
page-lesson-jambo-trade-about = Ware cards, and how gold is made
page-lesson-jambo-trade-buy = You are a trader, and the richer trader wins. A ware card shows a lot with two prices. Pick a tea card from your hand, and buy its lot for 3.
page-lesson-jambo-trade-sell = The tea is on your stand, and that card is spent. Selling takes a card too. Use the other one to sell the tea for 10.
page-lesson-jambo-trade-end = That made 7 gold, and took two of your five actions. Your hand is empty, so end your turn.
page-lesson-jambo-trade-end-done = Your spare actions earned 1 more gold. That is the heart of Jambo: buy with one card, sell with another, and race to 60.

page-lesson-jambo-lots = Whole lots
page-lesson-jambo-lots-about = All of a card’s wares, or none
page-lesson-jambo-lots-whole = A lot is traded whole, never in part. Ticks on a card mark the wares that you hold. Find the card that you can sell, and sell it.
page-lesson-jambo-lots-whole-done = The other two cards each lacked a ware. Buying is the same: the whole lot must be in the supply, and fit on your stand.
page-lesson-jambo-lots-combine = Wares from different lots mix freely. You have one silk. Buy one lot, so that you can sell another.
page-lesson-jambo-lots-combine-done = You paid 3, got 11, and have a tea left for later. Look for cards that share wares.

page-lesson-jambo-actions = Five actions
page-lesson-jambo-actions-about = Drawing, and the bonus coin
page-lesson-jambo-actions-draw = You have fruit, but no card to sell it with. A turn may open with drawing, at one action for each card that you look at. Draw from the deck.
page-lesson-jambo-actions-discard = You may keep only one card a turn, and Drums will not sell your fruit. Discard them.
page-lesson-jambo-actions-keep = Draw again. If it is the card that you need, keep it.
page-lesson-jambo-actions-sell = Keeping a card ends your drawing. Three actions are left: sell the fruit.
page-lesson-jambo-actions-sell-done = Two looks and a sale took three of your five actions. The longer you search, the less you can play.
page-lesson-jambo-actions-skip = You need not draw at all. This time you hold the right card already: sell the hides at once, and watch the deck.
page-lesson-jambo-actions-skip-done = The deck is no longer lit: the first card that you play ends drawing for the turn. If you want a new card, draw first.
page-lesson-jambo-actions-bonus = Ending a turn with two or more actions unspent earns 1 gold. You have two left, and a card that can wait. Make the most gold.
page-lesson-jambo-actions-bonus-done = A coin for doing nothing. Before you spend your fourth action, ask whether it is worth that coin.

page-lesson-jambo-space = The sixth space
page-lesson-jambo-space-about = Room on your stand, and its fee
page-lesson-jambo-space-fee = Your stand has six spaces, and filling the last one costs 2 gold. Buy the tea, and see what it comes to.
page-lesson-jambo-space-fee-done = You paid 5: 3 for the lot, and 2 for the sixth space. The fee is due each time that you fill it.
page-lesson-jambo-space-order = Now you can sell the salt as well. Make both trades without paying the fee.
page-lesson-jambo-space-order-done = Selling first made room, and saved 2 gold.
page-lesson-jambo-space-stand = The silk does not fit. A Small Stand adds three spaces: build it, and then buy the silk.
page-lesson-jambo-space-stand-done = No fee, since a space is still free. The game’s first Small Stand costs 6, and every later one 3, whoever builds it.

page-lesson-jambo-utilities = Utilities
page-lesson-jambo-utilities-about = Cards that stay, three at most
page-lesson-jambo-utilities-lay = A utility stays beside your stand, to work turn after turn. Laying it out takes an action. Play the Well.
page-lesson-jambo-utilities-use = It is ready at once. Using it takes another action: pick the Well, and pay 1 gold for a card.
page-lesson-jambo-utilities-use-done = Each utility works once a turn. The Well brings a card even after your drawing has ended.
page-lesson-jambo-utilities-fourth = You have three utilities, which is the limit. You may still play a fourth, but an old one must go. Play the Leopard Statue, and scrap any other.
page-lesson-jambo-utilities-complete = The Leopard Statue brings any one ware for 2 gold. Use it to make a sale.
page-lesson-jambo-utilities-complete-done = Single wares complete lots, and that is what makes such cards strong.

page-lesson-jambo-reactions = Animals and reactions
page-lesson-jambo-reactions-about = Attack, and answer out of turn
page-lesson-jambo-reactions-guard = Animals attack. Your rival’s Parrot is about to steal one of your teas. A Guard stops any animal, and costs no action: play yours.
page-lesson-jambo-reactions-rain = Now your rival has traded with a tea card. A Rain Maker takes a ware card that your rival has just spent. Play it.
page-lesson-jambo-reactions-sell = Your rival keeps the tea, but the card is yours, and so is the turn. Put it to use.
page-lesson-jambo-reactions-sell-done = The Guard and the Rain Maker are the only cards that are played in your rival’s turn.
page-lesson-jambo-reactions-animal = Now you hold the Parrot, and your rival has no Guard. Steal what you need, and make a sale.
page-lesson-jambo-reactions-animal-done = An animal or a person acts once, for one action, and is discarded. Pick any card to read what it does.

page-lesson-jambo-auctions = Auctions
page-lesson-jambo-auctions-about = When to bid, and when to pass
page-lesson-jambo-auctions-offer = Two merchants hold auctions. Play the Traveling Merchant, and put up the two wares that your other card lacks.
page-lesson-jambo-auctions-open = You speak first, and bidding takes no action. Open with the lowest bid, 1.
page-lesson-jambo-auctions-raise = Your rival bids 2. The silk is worth more to you, so bid a little higher. Once it is yours, sell the lot.
page-lesson-jambo-auctions-raise-done = Your rival passed, so you paid your bid to the bank. The Arabian Merchant auctions three cards in the same way.
page-lesson-jambo-auctions-pass = Your rival bids 7 for two wares that your card does not show. Will you bid, or pass?
page-lesson-jambo-auctions-pass-done = A ware card buys three wares for 3 to 5. When a rival overpays, you gain by letting it happen.

page-lesson-jambo-ending = The last turn
page-lesson-jambo-ending-about = Closing the game, and who wins a tie
page-lesson-jambo-ending-close = Ending a turn with 60 gold or more closes the game. Your rival then has one last turn. Sell the salt, end your turn, and watch.
page-lesson-jambo-ending-close-done = 61 each, and your rival wins: a tie goes against whoever closed the game. Before you close, see what your rival could still sell.
page-lesson-jambo-ending-match = Now your rival has closed with 63, and you have 50. A Wise Man adds 2 to each sale that follows him. Win the game.
page-lesson-jambo-ending-match-done = 12 for the tea and the bonus coin make 63, and this time the tie is yours.

page-lesson-jambo-wrong-draw = A draw costs an action, and you already have all that you need here.
page-lesson-jambo-wrong-end = That would hand the turn to your rival, with your work still undone.
page-lesson-jambo-wrong-no-card-left = You would have six teas, and no card to sell them with. The higher price is for selling.
page-lesson-jambo-wrong-no-buyer = None of your other cards shows hides, so they would only fill your stand.
page-lesson-jambo-wrong-selling-card = Buying spends the card, and this is the one that you need for the sale.
page-lesson-jambo-wrong-nothing-to-play = Your fruit earns nothing until you have a card for it. Look for one in the deck.
page-lesson-jambo-wrong-kept-too-soon = Keeping a card ends your drawing, and you would still have no way to sell the fruit.
page-lesson-jambo-wrong-good-card = This card shows three fruit, which is just what you have to sell.
page-lesson-jambo-wrong-bonus-lost = That would leave one action, and the bonus coin takes two.
page-lesson-jambo-wrong-fee = The tea would fill your sixth space, for 2 gold more. Make room first.
page-lesson-jambo-wrong-other-utility = That utility draws a card, which may be anything. The Leopard Statue is sure to bring the ware that you lack.
page-lesson-jambo-wrong-other-ware = That ware is not on your ware card. See which of its wares have no tick.
page-lesson-jambo-wrong-robbed = If you pass, the Parrot takes a tea, and your lot of three is broken.
page-lesson-jambo-wrong-missed-card = If you pass, the card stays among the discards. It is just the one to sell your tea.
page-lesson-jambo-wrong-high-opening = Your rival may not want silk at all. Start at 1: you can always raise.
page-lesson-jambo-wrong-cheap-lot = This silk completes a sale for 10. It is well worth a few gold.
page-lesson-jambo-wrong-high-bid = That would eat most of your profit. A bid need only top the last one.
page-lesson-jambo-wrong-dear-lot = That is 8 gold or more, for wares that you cannot sell.
page-lesson-jambo-wrong-wise-man-first = 10 for the tea and the bonus coin make only 61. The Wise Man must come before the sale.
page-lesson-jambo-wrong-too-little = This is your last turn, and you would end it with less than 63.

## Livingstone

page-lesson-livingstone-dice = A die a turn
page-lesson-livingstone-dice-about = One roll, shared by all
page-lesson-livingstone-dice-coins = You follow a boat up the river, and most points win. Each turn you spend one of the shared dice. Pick the 3, and take 3 coins with it.
page-lesson-livingstone-dice-end = A die buys coins, a dig, a tent or a card, and is then gone for everyone. End your turn, and watch your rivals take theirs.
page-lesson-livingstone-dice-again = Your turn again. Each die that you take must be higher than your last one of the round. Take coins with the only die that is.
page-lesson-livingstone-dice-again-done = When nobody can take another die, the round is over. The boat moves on, and the next player rolls all the dice.

page-lesson-livingstone-rising = Rising dice
page-lesson-livingstone-rising-about = Why the highest die is not the best
page-lesson-livingstone-rising-low = A high die pays more, but shuts you out of all the lower ones. Take coins with the die that leaves you most turns, and end your turn.
page-lesson-livingstone-rising-climb = Both rivals took a 6, so their round is over. The other dice are yours: take coins with all three, a turn each.
page-lesson-livingstone-rising-climb-done = 10 coins, against 6 for each rival. But a die that you leave for later may be gone by then, so take the one that you cannot do without.

page-lesson-livingstone-tents = Tents
page-lesson-livingstone-tents-about = Turning coins into points
page-lesson-livingstone-tents-pitch = A tent goes beside the boat, in the row that your die shows. Its price is under the column. Pitch one with the 2, and end your turn.
page-lesson-livingstone-tents-score = When the round ends, each tent beside the boat scores its row’s number. Score as much as you still can, and end your turn.
page-lesson-livingstone-tents-score-done = Rows 2 and 5 made 7 points. A space holds one tent, and tents get dearer up the river.

page-lesson-livingstone-rows = Row bonuses
page-lesson-livingstone-rows-about = Low rows pay at the end
page-lesson-livingstone-rows-choose = At the end, the most tents in a row win its bonus, shown at the right. A tie splits it. You can afford one tent: pitch the one that is worth more.
page-lesson-livingstone-rows-choose-done = Only 1 point now, but you lead row 1 alone. If that lasts, its bonus brings you 12 instead of 4.

page-lesson-livingstone-mine = The mine
page-lesson-livingstone-mine-about = Gems, rubble and the odds
page-lesson-livingstone-mine-dig = Digging draws as many stones from the bag as your die shows. Gems are yours, and rubble is set aside. Dig with the 4.
page-lesson-livingstone-mine-sell = A red gem sells for 5, a blue for 3 and a clear for 1. Selling takes no die. Pick your red gem, and sell it.
page-lesson-livingstone-mine-sell-done = Sold gems are set aside too, so the bag changes with every dig. A gem that you keep scores 1 point at the end.
page-lesson-livingstone-mine-poor = Later in a game, you want money. Pick the 5, and compare a dig with plain coins. Take whichever pays more.
page-lesson-livingstone-mine-poor-done = Most of the gems lay aside, so the bag held little but rubble.
page-lesson-livingstone-mine-rich = The same die, and another bag. Which pays more now?
page-lesson-livingstone-mine-rich-done = Gems worth 11! You also drew the white stone, which puts all that lay aside back in the bag. The odds start afresh.

page-lesson-livingstone-cards = Cards
page-lesson-livingstone-cards-about = Good use for a low die, and a risk
page-lesson-livingstone-cards-draw = Any die draws one card. Draw with the die that you will miss least, and end your turn.
page-lesson-livingstone-cards-pitch = Free Tent pays for a tent, and Any Row lets you choose its row. Pick the 2, and use both cards to pitch in row 6.
page-lesson-livingstone-cards-pitch-done = Two low dice made a tent worth 6 points. Playing a card takes no die, so you may play several in a turn.
page-lesson-livingstone-cards-collapse = One card, the Collapse, takes everyone’s gems as soon as it is drawn. Get the most for your gems, and then draw a card.
page-lesson-livingstone-cards-collapse-done = The Collapse! Your rivals’ gems are back in the bag. Yours had already made 11 coins and 3 points.

page-lesson-livingstone-queen = The Queen
page-lesson-livingstone-queen-about = Give least, and you are out
page-lesson-livingstone-queen-give = At the end, whoever has given the Queen least is out, whatever their points. Giving takes no die. Open your chest, and give some coins.
page-lesson-livingstone-queen-give-done = Those coins never come back. Your rivals see that you gave, but not how much.
page-lesson-livingstone-queen-last = This is the game’s last turn, and your chest is empty. Heron has 9 coins, purse and chest together. Make sure that you give more, and end your turn.
page-lesson-livingstone-queen-last-done = Heron had most points, but gave least and is out. You win! You need not give most, only more than one rival.

page-lesson-livingstone-wrong-card = That would spend your die on one unknown card. There is a surer use for it here.
page-lesson-livingstone-wrong-coins = That would spend your die on coins, which score nothing by themselves. It has another job here.
page-lesson-livingstone-wrong-mine = That would spend your die on a dig, which may bring only rubble. It has another job here.
page-lesson-livingstone-wrong-tent = That would spend your die, and coins too, on a tent. It has another job here.
page-lesson-livingstone-wrong-donate = Coins that you give to the Queen never come back. Keep them for now: she has a lesson of her own.
page-lesson-livingstone-wrong-pass = Sitting out gives up the rest of the round, and there is still a die for you.
page-lesson-livingstone-wrong-end = You can sell gems, give and play cards after your die as well. Do that before you end the turn.
page-lesson-livingstone-wrong-other-die = A die gives as many coins as it shows. For 3 coins, pick the die with three pips.
page-lesson-livingstone-wrong-six = No die is higher than a 6, so it would be your only turn of the round.
page-lesson-livingstone-wrong-skips-dice = After that die, you could not go back for a lower one. Start from the lowest.
page-lesson-livingstone-wrong-small-bonus = That scores 6, and no bonus. Row 1 scores 1, and breaks a three-way tie for 12.
page-lesson-livingstone-wrong-clear-gem = A clear gem fetches only 1 coin, and would score 1 point if you kept it. Sell just the red one.
page-lesson-livingstone-wrong-poor-bag = Five stones from this bag are worth about 1 coin on average. The die itself pays 5.
page-lesson-livingstone-wrong-rich-bag = That is 5 coins. Most of the rubble lies aside, so five stones are worth about 10.
page-lesson-livingstone-wrong-same-card = The 2 draws no better card than the 1, and it would end your round.
page-lesson-livingstone-wrong-other-row = A tent costs no more in row 6, and scores most there. Choose that row with Any Row.
page-lesson-livingstone-wrong-gems-at-risk = If that card is the Collapse, your gems are lost. Turn them into something first.
page-lesson-livingstone-wrong-market-pays-more = Your Market card sells all your gems at the same prices, and adds a point for each.
page-lesson-livingstone-wrong-gift-first = Leave the dice for now. Your chest is beside your purse, and says “Give”.
page-lesson-livingstone-wrong-empty-chest = With nothing in your chest you would be out, and your points would not count.
page-lesson-livingstone-wrong-no-need-to-gamble = A dig may bring only rubble. Your purse and the die’s coins are sure to be enough.
page-lesson-livingstone-wrong-gift-too-small = Heron may have given 9, and a tie puts both of you out. Get 10 coins together, and give them all at once.
