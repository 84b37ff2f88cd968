"""The commands that tests start behave the same, however the tests were started."""

import os
import signal

os.environ["LANGUAGE"] = "en"
# A shell's background job ignores Ctrl-C, and would hand that down.
signal.signal(signal.SIGINT, signal.default_int_handler)
