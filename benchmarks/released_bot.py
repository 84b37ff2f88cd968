"""Plays `master` as a `cmd:` bot. Run it with the Python in which another release is installed."""

import json
import os
import sys

import karibu

bot = karibu.bot("master", seed=int(os.environ["KARIBU_SEED"]), seconds=float(sys.argv[1]))
for line in sys.stdin:
    print(bot.choose(json.loads(line)["view"]), flush=True)
