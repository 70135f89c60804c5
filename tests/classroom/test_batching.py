import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from streamlit.runtime.app_session import AppSession
from streamlit.runtime.runtime import Runtime

from labcore.ui.batching import Batch


def test_streamlit_still_has_the_methods_that_are_replaced():
    assert callable(AppSession._call_soon_on_event_loop) and callable(Runtime._enqueued_some_message)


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
