"""Pig's manifest, with its bots and its screens."""

from dataclasses import replace

from tests.toy import manifest

MANIFEST = replace(
    manifest.MANIFEST, bots="tests.toy.more_parts:BOTS", screens="tests.toy.more_parts:PigBoard"
)
