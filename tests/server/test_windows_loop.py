"""Windows' way of accepting clients. Only Windows has the loop itself, so its parts are tested here."""

import asyncio
import errno
import gc
import socket

import pytest

from karibu.server.windows_loop import accept_next, report


def hung_up():
    return OSError(errno.EINVAL, "The specified network name is no longer available")


def test_a_client_that_hangs_up_during_accept_does_not_keep_out_the_next():
    failures = [hung_up(), ConnectionResetError()]

    async def accept(listener):
        if failures:
            raise failures.pop()
        return listener.accept()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        with socket.create_connection(listener.getsockname()) as client:
            connection, peer = asyncio.run(accept_next(accept, listener))
            connection.close()
            assert peer == client.getsockname()
        listener.close()
        with pytest.raises(OSError, match=r"descriptor|not a socket"):
            asyncio.run(accept_next(accept, listener))


def test_a_failed_accept_is_not_logged_but_other_failures_are(caplog):
    async def accept_coro():  # As asyncio.windows_events names it.
        raise hung_up()

    async def other():
        raise OSError("The disk is full")

    async def fail_unheeded():
        asyncio.get_running_loop().set_exception_handler(report)
        await asyncio.wait([asyncio.create_task(work()) for work in (accept_coro, other)])
        gc.collect()

    asyncio.run(fail_unheeded())
    assert "The disk is full" in caplog.text
    assert "network name" not in caplog.text
