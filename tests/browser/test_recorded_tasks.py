"""Handlers, `@task` calls and values that JSON writes alike, on the workbench."""

from playwright.sync_api import expect

from tests.browser.harness import painted
from tests.browser.test_playground import run

SCRIPT = """
from typing import TypedDict
from langchain_core.messages import AIMessage
from langgraph.func import task
from langgraph.graph import START, StateGraph
from langgraph.types import RetryPolicy

@task
def price(item):
    return {1: 1.0, "1": -0.0, None: (2**60 + 1,)}

def pay(state):
    price("<b>tea</b>").result()
    raise ConnectionError("no bank")

def recover(state):
    return {"said": AIMessage("Sorry", additional_kwargs={"reason": "offline"})}

builder = StateGraph(TypedDict("State", {"said": AIMessage, "order": str}))
builder.add_node(pay, error_handler=recover, retry_policy=RetryPolicy(0, max_attempts=2, jitter=False))
builder.add_edge(START, "pay").compile().invoke({"order": "tea"})
"""


def test_a_step_shows_all_that_it_ran(visit):
    page = visit("/playground")
    run(page, SCRIPT)
    bench = painted(page, "playground-1-1")
    expect(bench.locator('[data-task="pay"]')).to_contain_text("ConnectionError no bank")
    expect(bench.locator('[data-task="__error_handler__pay"]')).to_contain_text("its error handler ran")
    call = bench.locator('[data-task="price"]').first
    expect(call.locator(".wb-pair")).to_have_text(
        ["item: <b>tea</b>", "1: 1.0", "'1': -0.0", f"None: tuple{2**60 + 1}"]
    )
    expect(bench.locator('.wb-lit[data-node="price"]')).to_have_text("price")
    expect(bench.locator('.wb-lit[data-node="__error_handler__pay"]')).to_have_text("__error_handler__pay")
    message = bench.locator(".wb-message").first
    message.get_by_text("additional_kwargs").click()
    expect(message).to_contain_text("reason: offline")
