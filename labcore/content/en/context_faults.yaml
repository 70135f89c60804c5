finding:
  summary_lost_task:
    title: The summary lost the task
    cause: "{node} removed {count} messages, of about {tokens} tokens, and put in a notice in place of a summary. By default it first trims the history to 4,000 tokens that start on a human message. In a loop of tool calls there is no such stretch, so nothing is summarised."
    fix: "Pass `trim_tokens_to_summarize=None`, and keep the task in the system prompt too."
    note: The task may be in the system prompt, or may have been finished.
    omitted:
      cause: "{node} removed {count} messages, the request among them, and its summary has hardly a word of that request."
      fix: Tell the summariser, in `summary_prompt`, to repeat the task word for word. Or keep the task in the system prompt.
  summariser_idle:
    title: The summariser never runs
    cause: "{node} has no `trigger`, so no history is ever long enough. It takes a misspelt keyword without a word."
    fix: "Pass `trigger=(\"tokens\", 20000)`, or another size, and check how it is spelt."
    keep:
      cause: "The history passed the trigger of {node} and reached about {tokens} tokens. `keep` covers all of it, and `keep` comes first."
      fix: "Lower `keep`. Its default is the last 20 messages, however large they are."
  summariser_every_turn:
    title: The summariser runs in every turn
    cause: "{node} wrote a summary in {count} turns in a row. What it keeps, with the summary, is still about as large as its trigger. Each summary costs a call, and empties the cache."
    fix: "Leave a wide gap between the two: lower `keep`, or raise `trigger`."
  cleared_unread:
    title: Results were cleared before they were read
    cause: "Results of {tools} never reached the window of {node}: {count} were already cleared in the first call after them. Clearing keeps the last few results, even when more came in one turn."
    fix: "Name those tools in `exclude_tools`, or raise `keep` to as many results as one turn can bring."
  hidden_tool_ran:
    title: "The hidden tool {tool} ran"
    cause: "{node} was not offered {tool} in that call, asked for it all the same, and it ran. Taking a tool out of a request hides it from the model. The tool node still has it."
    fix: "Give each role an agent with only its own tools, or refuse the call in `wrap_tool_call`."
  limit_notice_passed_on:
    title: "{agent} got a limit's notice as an answer"
    cause: "{node} reached its limit of calls. The notice, {notice}, became its last message, and {agent} was handed that as the result of the work."
    fix: "Pass `exit_behavior=\"error\"`, catch the error where the worker is called, and say plainly that the work failed."
  prefix_changes:
    title: "The prompt of {node} defeats the cache"
    cause: "Its system prompt changed {count} times, near {words}. A cache serves only an unchanged beginning, so the history after it was paid for in full each time: about {tokens} tokens in the last call."
    fix: Keep the system prompt the same. Put what changes in the last message, or in a tool, or round it to the day.
    note: This costs nothing more with a provider that has no prompt cache.
clinic:
  group: {context: Context}
  entry:
    summary_drops_the_task:
      title: The summary that says nothing
      symptom: A researcher reads several documents, and a summariser is to keep its history short. Halfway through, it no longer knows what it was asked.
      cause: By default the summariser is shown only the last 4,000 tokens, starting on a human message. A loop of tool calls has none there, so the whole history becomes “Previous conversation was too long to summarize.”
      fix: "Pass `trim_tokens_to_summarize=None`."
    summariser_without_trigger:
      title: The summariser that sleeps
      symptom: An agent has a `SummarizationMiddleware`, and its history grows just as it did without one.
      cause: With no `trigger` it never runs, and it swallows a keyword that it does not know, such as `triger`.
      fix: Spell `trigger` right.
    kept_tail_over_trigger:
      title: A summary in every turn
      symptom: A summariser keeps the last eight messages, and starts at 8,000 tokens. The run is slow and dear.
      cause: Those eight messages hold four documents, which are over the trigger by themselves. So each new turn starts it again.
      fix: Keep much less than the trigger.
    results_cleared_unread:
      title: Four reports, two read
      symptom: An agent asks four ports at once, and old tool results are cleared to save tokens.
      cause: Clearing keeps the last two results. All four came in one turn, so the first two were cleared before the model saw them.
      fix: Exclude the tools whose results are the point of the work.
    hidden_tool_still_runs:
      title: Hidden is not forbidden
      symptom: Middleware takes a dangerous tool out of each request. The model asks for it anyway.
      cause: "`request.override(tools=...)` changes what the model is told. The tool node still runs any tool that the agent was built with."
      fix: Build the agent with only the tools that its role may use.
    limit_notice_as_answer:
      title: The scout's odd report
      symptom: A worker may call its model twice, and needs more. Its supervisor waits for the findings.
      cause: "`ModelCallLimitMiddleware` ends the worker with a notice as its last message, and the wrapper returns that as it would an answer."
      fix: Have the limit raise an error, and tell the supervisor that the work failed.
    clock_in_the_prompt:
      title: The clock in the prompt
      symptom: An agent's system prompt gives the time. The provider reports no cached tokens, and the bill is several times the estimate.
      cause: A cache serves only the unchanged beginning of a prompt. The time comes first and differs in every call.
      fix: Give the date alone, or put the time in the last message.
