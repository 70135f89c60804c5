from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware

from labcore import SimulatedModel, buscar, leer

model = SimulatedModel()
scout = create_agent(model, [buscar, leer], middleware=[ModelCallLimitMiddleware(run_limit=2)], name="scout")


def ask_scout(brief: str) -> str:
    """Have the scout research a subject."""
    return scout.invoke({"messages": [("user", brief)]})["messages"][-1].text


app = create_agent(model, [ask_scout], name="captain")

messages = app.invoke({"messages": [("user", "Find the facts about the route.")]})["messages"]
print("the captain was told:", messages[2].text.partition(":")[0])
