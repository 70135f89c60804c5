workbench:
  task:
    call: "`{parent}` called the task `{node}`."
    handler: "`{parent}` failed, and its error handler ran in its place."
    cache: "`{node}` did not run: its result came from the cache."
    checkpoint: "`{node}` did not run again: its result came from the checkpoint."
    retried: "`{node}` failed and was tried again."
    arguments: input
    result: result
    raised: error
    attempts: failures
    more: "{count} more"
contract:
  not_watched: >-
    Reads were not watched in this run, so that the graph ran untouched. To see them, run it again with "Watch reads" in
    the Playground, `trace --watch-reads` or `record(..., watch_reads=True)`.
