course:
  site:
    about: "Flip a setting, and see the graph, its code, each superstep's changes to the state, and how each agent's context grows."
    done: "Steps done: {done} of {total}"
    progress: "Your predictions and reflections are kept in this browser. Export them to keep a copy, or to import them under My progress in the installed lab."
    not_kept: "This browser does not let the site keep them. Export them before you leave this page."
    footer: "These are real LangGraph runs with a simulated model, recorded when this site was made."
    needs_lab: "What needs the installed lab"
    not_recorded: "This was not recorded, so it is left out: {settings}. The installed lab runs any settings."
    lost: "This run's file is missing. Reload the page, since the site may have been made again."
    unserved: "This site needs JavaScript and a web server. On your own computer, run python -m http.server in its folder, and open the address that it prints."
    needs: ["Any setting that has no knob here, and briefs in your own words.", "Gates, homework and live classes.", "The Playground, the Clinic and the State designer.", "Comparisons, forks, sweeps, the state contract, and the tables of cost and facts.", "Real models, and your own documents."]
    value:
      "@route": "Complete"
      "@crew": "Complete"
      "@financing": "Complete"
      "@route_and_financing": "Overlapping"
      "@casual": "Casual"
      "@vague": "Vague"
