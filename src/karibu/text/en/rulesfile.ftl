### Rules files: the option, the command, what is wrong with a file, and the comments in a new one.

rulesfile-help-option = A TOML or JSON file of your own values (karibu rules GAME prints one), or a preset: standard, or in Livingstone basic or duel.
rulesfile-help-command = Print a rules file to edit: every value, its range and its standing.
rulesfile-help-game = jambo or livingstone.

## Refusals

rulesfile-no-preset = There is no preset “{ $typed }”, and no file of that name. The presets are: { $known }.
rulesfile-cannot-read = Cannot read { $path }: { $cause }.
rulesfile-too-large = The file is larger than { $kilobytes } kB, which is the limit for a rules file.
rulesfile-not-text = The file is not plain text. Save it as text, in TOML or JSON.
rulesfile-refused = { $path }: { $cause }
rulesfile-empty = The file holds no values.
rulesfile-bad-syntax = “{ $typed }” cannot be read as { $syntax }: { $cause }.
rulesfile-twice = “{ $key }” is given twice. Keep one.
rulesfile-long-number = A number has far too many digits.
rulesfile-unclear-number = “{ $typed }” could mean two numbers. Write it with no point.
rulesfile-belongs-on-top = “{ $key }” is not a part of { $where }. Move it to the top level, above any [heading].
rulesfile-belongs-under = “{ $key }” belongs under [{ $heading }].
rulesfile-livingstone-no-such-card = There can be no card “{ $key }”. Write points-N or coins-N, with N from 1 to 12.
rulesfile-jambo-no-such-card = There can be no card “{ $key }”. A lot has three wares, as in “fruit+salt+silk”.
rulesfile-no-copies = “{ $key }” has no copies. Add it under [{ $heading }] too.
rulesfile-other-game = These are rules for { $owner }, not { $wanted }.

## The comments of a new file

rulesfile-opening =
    Rules for { $title } in Karibu. Change what your copy does differently; a value that you delete stays standard. Save this as mine.toml, and run:
    {"    "}karibu play { $game } --rules mine.toml
rulesfile-legend = { $standing }: { $about }
rulesfile-edition = The edition of Karibu’s rules that these values change. Leave it as it is.
rulesfile-range = Range: { $least } to { $most }.
rulesfile-range-each = Range: { $least } to { $most } each.
rulesfile-range-row = Range: { $longest } numbers, each { $least } to { $most }.
rulesfile-range-list = Range: { $fewest } to { $longest } numbers, each { $least } to { $most }.
rulesfile-changed = standard: { $standard }
rulesfile-added = not in the standard box
rulesfile-summary = Standing: { rules-standing-summary }.
rulesfile-public = Standing: { rules-standing-public }.
rulesfile-house = Standing: { rules-standing-house }.

rulesfile-jambo-start-gold = The gold that each trader starts with.
rulesfile-jambo-start-gold-standing = { rulesfile-summary }
rulesfile-jambo-goal-gold = Ending a turn with this much gold closes the game.
rulesfile-jambo-goal-gold-standing = { rulesfile-summary }
rulesfile-jambo-start-hand = The cards that each trader is dealt.
rulesfile-jambo-start-hand-standing = { rulesfile-summary }
rulesfile-jambo-actions = The actions in a turn.
rulesfile-jambo-actions-standing = { rulesfile-summary }
rulesfile-jambo-supply = How many there are of each of the six wares.
rulesfile-jambo-supply-standing = { rulesfile-public }
rulesfile-jambo-cards = The copies of each card. There must be enough in all to deal both hands.
rulesfile-jambo-cards-standing = { rulesfile-public }
rulesfile-jambo-cards-more = You may add any lot of three wares, such as "fruit+salt+silk" = 2, and give it a line under [prices].
rulesfile-jambo-prices = What each lot costs, and what it sells for.
rulesfile-jambo-prices-standing = { rulesfile-public }
rulesfile-jambo-amounts = The figures on the people, animals and utilities.
rulesfile-jambo-amounts-standing = { rulesfile-public }

rulesfile-livingstone-tent-prices = A tent’s price in each column, from the boat’s first. The river has as many columns as there are prices.
rulesfile-livingstone-tent-prices-standing = Standing: { rules-standing-house }. That there are ten columns, whose prices vary, is { rules-standing-public }.
rulesfile-livingstone-row-bonuses = The final bonus for the most tents in each row, from row 1.
rulesfile-livingstone-row-bonuses-standing = Standing: { rules-standing-house } for rows 2 to 5, and { rules-standing-public } for rows 1 and 6.
rulesfile-livingstone-tents = The tents that each player has.
rulesfile-livingstone-tents-standing = { rulesfile-public }
rulesfile-livingstone-start-coins = The coins that each player starts with.
rulesfile-livingstone-start-coins-standing = { rulesfile-summary }
rulesfile-livingstone-stones = The stones in the bag.
rulesfile-livingstone-stones-standing = { rulesfile-public }
rulesfile-livingstone-gem-prices = The coins that a gem sells for.
rulesfile-livingstone-gem-prices-standing = { rulesfile-public }
rulesfile-livingstone-cards = The copies of each card.
rulesfile-livingstone-cards-standing = Standing: { rules-standing-house }. The kinds, and that they come to 27, are { rules-standing-public }.
rulesfile-livingstone-cards-more = You may add other cards of points or coins, such as points-5 = 2 or coins-3 = 1.
rulesfile-livingstone-amounts = The points that a Market or a Collector gives for each gem.
rulesfile-livingstone-amounts-standing = { rulesfile-house }
rulesfile-livingstone-queen-favour = With 0, whoever gives least to the Queen is out, as in the published game. With more, nobody is out, and whoever gives most scores so many points.
rulesfile-livingstone-queen-favour-standing = { rulesfile-house }
