"""A `cmd:` bot, which plays the first legal move until its fifth decision, and then as it is told."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

fault, file = [*sys.argv[1:], None, None][:2]
for count, line in enumerate(sys.stdin, 1):
    if fault == "copies":
        with Path(file).open("a") as copy:
            copy.write(line)
    elif count == 5 and fault == "quits":
        sys.exit(3)
    elif count == 5 and fault == "babbles":
        while True:
            os.write(1, b"\xff" * 1000)
    elif count == 5 and fault == "hangs":
        helper = subprocess.Popen(["sleep", "600"])
        Path(file).write_text(f"{os.getpid()} {helper.pid}")
        time.sleep(600)
    print(json.loads(line)["view"]["legal_moves"][0], end="\r\n", flush=True)
