from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware
from langchain.agents.middleware.model_call_limit import ModelCallLimitExceededError

from labcore import SimulatedModel, buscar, leer

model = SimulatedModel()
limit = ModelCallLimitMiddleware(run_limit=2, exit_behavior="error")
scout = create_agent(model, [buscar, leer], middleware=[limit], name="scout")


def ask_scout(brief: str) -> str:
    """Have the scout research a subject."""
    try:
        return scout.invoke({"messages": [("user", brief)]})["messages"][-1].text
    except ModelCallLimitExceededError:
        return "FAILED: the scout ran out of calls, and has no findings."


app = create_agent(model, [ask_scout], name="captain")

messages = app.invoke({"messages": [("user", "Find the facts about the route.")]})["messages"]
print("the captain was told:", messages[2].text.partition(":")[0])
