gate:
  keep-last:
    title: Cap a list
    summary: Keep only the newest items.
    task: "Make `log` keep its last {cap} items."
    check: {keeps: {label: The newest items stay}}
    hints: ["Join the two lists, then slice from the end."]
    reason: {other_items: "One item was added to a full log, which then held `{got}`."}
