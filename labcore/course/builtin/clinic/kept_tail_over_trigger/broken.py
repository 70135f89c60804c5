from langchain.agents import create_agent
from langchain.agents.middleware import SummarizationMiddleware

from labcore import SimulatedModel, buscar, leer

model = SimulatedModel()
summariser = SummarizationMiddleware(
    model, trigger=("tokens", 8000), keep=("messages", 8), trim_tokens_to_summarize=None
)
app = create_agent(model, [buscar, leer], middleware=[summariser])

inputs = {"messages": [("user", "Find the facts about the route, with at most 10 tool calls.")]}
updates = [update.get("SummarizationMiddleware.before_model") for update in app.stream(inputs, stream_mode="updates")]
print("summaries:", sum(map(bool, updates)))
