#!/bin/sh
# Makes .venv with the first Python that Karibu runs on, or with $PYTHON. A failure leaves no .venv behind.

fits() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11}; do
    if fits "$python"; then
        "$python" -m venv --clear .venv && exit 0
        rm -rf .venv
        echo "$python could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv" >&2
        exit 1
    fi
done

found=$("${PYTHON:-python3}" --version 2>&1) || found="none"
echo "Karibu needs Python 3.11 or later, and found $found. Install a newer one from python.org, or" \
    "install uv (docs.astral.sh/uv) and run: uv run karibu" >&2
exit 1
