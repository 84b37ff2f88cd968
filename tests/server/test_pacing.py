"""A client is charged for its work wherever that runs, and waits only when it is over its share."""

import asyncio
import threading
import time

import pytest

from karibu.server.cost import charge_in, charged, in_thread
from karibu.server.refusal import Refusal
from karibu.server.services.pacing import BURST_SECONDS, Pacing
from karibu.server.settings import Limits

WORK_SECONDS = 0.02


def work():
    until = time.thread_time() + WORK_SECONDS
    while time.thread_time() < until:
        pass


async def in_the_loop():
    await asyncio.sleep(0)
    work()


async def in_a_task():
    await asyncio.create_task(in_the_loop())


async def in_a_thread():
    await in_thread(work)


def bill_for(request):
    async def serve():
        charge_in(asyncio.get_running_loop())
        account = Pacing(Limits()).client("one").account
        await charged(account, request())
        await asyncio.sleep(0.05)
        return account

    return asyncio.run(serve())


@pytest.mark.parametrize("request_", [in_the_loop, in_a_task, in_a_thread])
def test_work_is_charged_wherever_it_runs(request_):
    account = bill_for(request_)
    assert (account.unpaid_seconds >= WORK_SECONDS, account.jobs) == (True, 0)


def test_neither_waiting_nor_work_that_outlives_the_request_is_charged():
    later = []

    async def request():
        await asyncio.sleep(2 * WORK_SECONDS)
        later.append(asyncio.create_task(in_the_loop()))

    assert bill_for(request).unpaid_seconds < WORK_SECONDS
    assert later[0].done()


def test_a_costly_client_waits_while_another_is_served_but_not_when_it_is_alone():
    async def serve():
        pacing = Pacing(Limits(sockets_per_client=1))
        costly = pacing.client("costly")
        costly.account.unpaid_seconds = 1000 * BURST_SECONDS
        await asyncio.wait_for(pacing.turn(costly), 10)

        other = pacing.client("other")
        costly.account.unpaid_seconds = 1000 * BURST_SECONDS
        waiting = asyncio.create_task(pacing.turn(costly))
        for _ in range(50):
            await asyncio.wait_for(pacing.turn(other), 10)
        assert not waiting.done()
        with pytest.raises(Refusal, match="Too many requests"):
            pacing.client("costly")
        waiting.cancel()

    asyncio.run(serve())


def test_a_client_has_one_long_job_at_a_time_and_holds_up_no_other_clients():
    release, started = threading.Event(), []

    def job(name):
        started.append(name)
        return name == "other" or release.wait(10)

    async def serve():
        charge_in(asyncio.get_running_loop())
        pacing = Pacing(Limits())

        def ask(name):
            return asyncio.create_task(charged(pacing.client(name).account, in_thread(job, name)))

        burst = [ask("costly") for _ in range(5)]
        await ask("other")
        assert sorted(started) == ["costly", "other"]
        release.set()
        assert await asyncio.gather(*burst) == [True] * 5

    asyncio.run(serve())
