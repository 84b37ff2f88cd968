"""Words the operating system's refusals, which Python gives in English alone."""

import errno

from karibu.text.wording import say

_USUAL = ("EACCES", "EDQUOT", "EFBIG", "EISDIR", "ENAMETOOLONG", "ENOENT", "ENOSPC", "ENOTDIR", "EROFS")


def cause_of(error: OSError) -> str:
    name = errno.errorcode.get(error.errno or 0, "")
    return say(f"system-{name.lower()}") if name in _USUAL else error.strerror or str(error)
