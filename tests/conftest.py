"""The commands that tests start speak English, whatever this machine's locale."""

import os

os.environ["LANGUAGE"] = "en"
