"""Join a table by its invitation and play it out over HTTP: python remote_bot.py 'http://…/t/ID#invite=…'"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import karibu

if "#invite=" not in sys.argv[-1]:
    sys.exit(__doc__)
bot = karibu.bot("casual")  # Any object with choose(view) will do.
link, _, invite = sys.argv[-1].partition("#invite=")
url, headers = "/api/tables/".join(link.rsplit("/t/", 1)), {"Content-Type": "application/json"}


def call(path, body=None):
    try:
        with urlopen(Request(url + path, body and json.dumps(body).encode(), headers), timeout=60) as answer:
            return json.load(answer)
    except HTTPError as error:
        if path == "/join" or error.code in (401, 404, 422):
            sys.exit(json.load(error)["message"])
        raise


headers["Authorization"] = "Bearer " + call("/join", {"invite": invite, "name": "Remote bot"})["token"]
table = call("")
while table["status"] != "over":
    try:
        if table["my_turn"]:
            table = call("/moves", {"version": table["version"], "move": bot.choose(table["view"])})
        else:
            table = call("?wait=30")
    except OSError:  # The table has moved on, or the server is busy or restarting: look again.
        table["my_turn"] = False
        time.sleep(1)
print("I won." if table["seat"] in table["outcome"]["winners"] else "I did not win.")
