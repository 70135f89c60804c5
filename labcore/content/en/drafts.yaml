# What every editor says of its draft.
drafts:
  undo: Undo
  redo: Redo
  start_from: Start from
  saving: Saving…
  saved: ✓ Saved
  unsaved: Not saved yet
  replaced: Undo brings back what you had.
  visiting: This is what the address holds. Undo shows your own latest work.
  room: "{used} of at most {limit} characters"
  waiting: The lab or its database is not answering. This browser keeps what you type, and saves it when they are back.
  not_held: The lab or its database is not answering, and this browser's storage is blocked or full. Keep this tab open, or copy your text.
  too_long: This is over the 2 MB that a draft may take. Shorten it, or copy it to a file.
  refused: The lab refused to save this. Copy your text, and reload the page.
  other_person: Someone else is now using this browser, so this is not saved. Reload the page.
  conflict: This was changed in another tab or on another device while you wrote. Both versions are kept. Choose one.
  has_others: There is another version of this.
  newer: The version that was saved meanwhile
  other: A version from another tab, device or file
  use: Use that version
  keep: Keep the one in the editor
