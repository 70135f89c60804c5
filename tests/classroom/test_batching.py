import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

from streamlit.runtime.app_session import AppSession
from streamlit.runtime.runtime import Runtime

from labcore.ui import batching
from labcore.ui.batching import Batch

REPLACED = [
    (AppSession, "_call_soon_on_event_loop"),
    (AppSession, "handle_backmsg"),
    (Runtime, "_enqueued_some_message"),
]


def test_streamlit_still_has_the_methods_that_are_replaced():
    assert [name for owner, name in REPLACED if not hasattr(owner, name)] == []


def test_every_callback_runs_once_and_in_its_threads_order():
    async def delivered():
        batch, seen, done = Batch(asyncio.get_running_loop()), [], asyncio.Event()

        def send(thread):
            for number in range(5000):
                batch.add(partial(seen.append, (thread, number)))

        with ThreadPoolExecutor(4) as pool:
            await asyncio.gather(*(asyncio.wrap_future(pool.submit(send, thread)) for thread in range(4)))
        batch.add(done.set)
        await asyncio.wait_for(done.wait(), 60)
        return seen

    seen = asyncio.run(delivered())
    for thread in range(4):
        assert [number for sender, number in seen if sender == thread] == list(range(5000))


def test_a_request_comes_after_what_the_last_run_sent_even_past_a_failure(monkeypatch):
    async def delivered():
        loop, seen = asyncio.get_running_loop(), []
        loop.set_exception_handler(lambda _, context: seen.append(type(context["exception"])))
        monkeypatch.setattr(batching, "_handle_backmsg", lambda _, message: seen.append(message))
        session = SimpleNamespace(_event_loop=loop)
        AppSession._call_soon_on_event_loop(session, lambda: 1 / 0)
        AppSession._call_soon_on_event_loop(session, partial(seen.append, "the board"))
        AppSession.handle_backmsg(session, "the next request")
        return seen

    for owner, name in REPLACED:
        monkeypatch.setattr(owner, name, getattr(owner, name))  # so that each is put back afterwards
    batching.install()
    assert asyncio.run(delivered()) == [ZeroDivisionError, "the board", "the next request"]
