### karibu serve --bot: the host's own bots.

own-bots-help = Offer a bot of your own, named as in the arena, such as Greedy=mine.py:Greedy. NAME@GAME=BOT offers it for one game only. May be given several times.
own-bots-needs-name = Players need a name for “{ $typed }”. Write it as NAME=BOT.
own-bots-bad-name = “{ $name }” cannot be a bot’s name. A name starts with a letter, and has up to { $most } letters, digits, hyphens and underscores.
own-bots-name-taken = There is a bot called “{ $name }” already. Give this one another name, as NAME=BOT.
own-bots-too-many = A server offers at most { $most } bots of your own.
own-bots-no-program = The bot { $name } needs the program “{ $program }”, which was not found or cannot be run.
own-bots-not-offered = The server no longer offers it.
