store:
  unopened: "Your progress cannot be saved, because the database did not open ({reason}). Check LAB_DATABASE_URL, then reload."
  newer: The database was written by a newer Superstep Lab, and has been left untouched. Upgrade the lab to open it.
  encoding: "The PostgreSQL database is in the encoding {reason}, which cannot hold every name. Create one with createdb --encoding UTF8 --template template0, copy your data into it with pg_dump, and name it in LAB_DATABASE_URL."
  cause:
    stopped: The database is not answering. Its server must be started, or the connection to it mended.
    full: The database's disk is full. Space must be freed on it.
    locked: The database is locked or too busy. Any other program that holds it must be closed.
    damaged: The database is damaged. It must be restored from a backup.
    missing: The database's file has been moved or deleted. It must be put back; a restart begins an empty one.
    read_only: The lab is not allowed to write to the database. Its permissions must be corrected.
    disk: The database's disk could not be read or written. It may be full or disconnected, and must be checked.
    other: The database refused the request. LAB_DATABASE_URL and the database's own log must be checked.
  tell: Tell whoever runs this lab.
  outcome:
    waiting: This will come back by itself when the database does.
    go_on: You can go on working, and what you do will be saved when it is back.
    unsaved: Your latest work is not saved yet. The lab is holding it, and will save it when the database is back, provided that the lab is not stopped first.
    not_done: Nothing was saved. Try again when it is back.
  unsaved_grade: This grade is not saved yet, because the database has failed. It will be saved when the database is back.
  file:
    not_json: "{name} is cut short or is not JSON (line {line}). Nothing was changed. Export your progress again."
    foreign: "{name} is not a Superstep Lab progress file. Nothing was changed. Choose the file that Export gave you."
    newer: "{name} comes from a newer Superstep Lab. Nothing was changed. Upgrade the lab to import it."
    damaged: "{name} is damaged at {place}. Nothing was changed. Export your progress again."
