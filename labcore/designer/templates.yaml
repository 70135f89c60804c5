# Each has a title and a note in the content, under designer.template.<name>.
starter:
  agents:
    - {name: researcher, after: [START]}
    - {name: writer, after: [researcher]}
  keys:
    - {name: topic, writers: [START], readers: [researcher]}
    - {name: findings, kind: list, reducer: add, writers: [researcher], readers: [writer]}
    - {name: report, writers: [writer]}

conflict:
  agents:
    - {name: web, after: [START]}
    - {name: papers, after: [START]}
    - {name: writer, after: [web, papers]}
  keys:
    - {name: topic, writers: [START], readers: [web, papers]}
    - {name: findings, kind: list, writers: [web, papers], readers: [writer]}
    - {name: report, writers: [writer]}

growing:
  rounds: 12
  agents:
    - {name: researcher, after: [START]}
    - {name: supervisor, after: [researcher]}
  keys:
    - {name: topic, writers: [START], readers: [researcher]}
    - {name: findings, kind: list, reducer: add, writers: [researcher], readers: [supervisor]}
    - {name: decision, writers: [supervisor]}

shared:
  agents: &three_in_a_row
    - {name: researcher, after: [START]}
    - {name: analyst, after: [researcher]}
    - {name: writer, after: [analyst]}
  keys:
    - {name: messages, kind: list, reducer: add, writers: [START, researcher, analyst, writer], readers: [researcher]}
    - {name: research_results, kind: list, reducer: add, writers: [researcher], readers: [analyst, writer]}
    - {name: analysis, writers: [analyst], readers: [writer]}
    - {name: final_report, writers: [writer]}
    - {name: current_agent, writers: [researcher, analyst, writer]}

isolated:
  agents:
    - {name: research, after: [START], isolated: true}
    - {name: analysis, after: [research], isolated: true}
    - {name: report, after: [analysis]}
  keys:
    - {name: messages, kind: list, reducer: add, writers: [START], readers: [research]}
    - {name: research_output, kind: list, writers: [research], readers: [analysis]}
    - {name: analysis_conclusion, writers: [analysis], readers: [report]}
    - {name: analysis_confidence, kind: number, writers: [analysis], readers: [report]}
    - {name: final_report, writers: [report]}

hybrid:
  agents: *three_in_a_row
  keys:
    - {name: messages, kind: list, reducer: add, writers: [START], readers: [researcher]}
    - {name: task_status, writers: [researcher, writer]}
    - {name: current_phase, writers: [researcher, analyst, writer]}
    - {name: research_results, kind: list, reducer: add, writers: [researcher], readers: [analyst]}
    - {name: analysis_summary, writers: [analyst], readers: [writer]}
    - {name: final_report, writers: [writer]}
    - {name: _research_sources, kind: list, reducer: add, writers: [researcher]}
    - {name: _analysis_raw_scores, kind: list, reducer: add, writers: [analyst]}

pipeline:
  agents:
    - {name: collector, after: [START]}
    - {name: cleaner, after: [collector]}
    - {name: analyst, after: [cleaner]}
  keys:
    - {name: messages, kind: list, reducer: add, writers: [START], readers: [collector]}
    - {name: raw_data, kind: list, writers: [collector], readers: [cleaner]}
    - {name: cleaned_data, kind: list, writers: [cleaner], readers: [analyst]}
    - {name: analysis, writers: [analyst]}
    - {name: recommendations, kind: list, reducer: add, writers: [analyst]}

fan_in:
  agents:
    - {name: web_researcher, after: [START]}
    - {name: paper_researcher, after: [START]}
    - {name: analyst, after: [web_researcher, paper_researcher]}
    - {name: writer, after: [analyst]}
  keys:
    - {name: messages, kind: list, reducer: add, writers: [START]}
    - {name: task_description, writers: [START], readers: [web_researcher, paper_researcher, writer]}
    - {name: web_findings, kind: list, reducer: add, writers: [web_researcher]}
    - {name: paper_findings, kind: list, reducer: add, writers: [paper_researcher]}
    - {name: all_findings, kind: list, reducer: add, writers: [web_researcher, paper_researcher], readers: [analyst]}
    - {name: phase, writers: [analyst, writer]}
    - {name: analysis, writers: [analyst], readers: [writer]}
    - {name: report, writers: [writer]}

plan_review:
  agents:
    - {name: planner, after: [START]}
    - {name: executor, after: [planner]}
    - {name: reviewer, after: [executor]}
  keys:
    - {name: messages, kind: list, reducer: add, writers: [START], readers: [planner]}
    - {name: phase, writers: [planner, executor, reviewer]}
    - {name: plan, kind: list, writers: [planner], readers: [executor, reviewer]}
    - {name: execution_results, kind: list, reducer: add, writers: [executor], readers: [reviewer]}
    - {name: review, writers: [reviewer]}
    - {name: plan_fulfilled, kind: flag, writers: [reviewer]}
    - {name: _planner_alternatives, kind: list, reducer: add, writers: [planner]}
    - {name: _executor_attempts, kind: number, writers: [START, executor], readers: [executor]}
