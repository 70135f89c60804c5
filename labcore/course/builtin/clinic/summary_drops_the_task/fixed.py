from langchain.agents import create_agent
from langchain.agents.middleware import SummarizationMiddleware

from labcore import SimulatedModel, buscar, leer

model = SimulatedModel()
summariser = SummarizationMiddleware(
    model, trigger=("tokens", 9000), keep=("messages", 2), trim_tokens_to_summarize=None
)
app = create_agent(model, [buscar, leer], middleware=[summariser])

inputs = {"messages": [("user", "Find the facts about the route, with at most 8 tool calls.")]}
first = app.invoke(inputs)["messages"][0].text
print("the task survived:", "facts about the route" in first)
