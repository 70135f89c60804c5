from datetime import datetime

from langchain.agents import create_agent
from langchain.agents.middleware import dynamic_prompt

from labcore import SimulatedModel, buscar, leer

model = SimulatedModel()
prompts = set()


@dynamic_prompt
def with_the_time(request):
    prompt = f"Now: {datetime.now():%Y-%m-%d %H:%M:%S.%f}"
    prompts.add(prompt)
    return prompt


app = create_agent(model, [buscar, leer], middleware=[with_the_time])

inputs = {"messages": [("user", "Find the facts about the route, with at most 5 tool calls.")]}
app.invoke(inputs)
print("a cache can serve the history:", len(prompts) == 1)
