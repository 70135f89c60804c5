store:
  unopened: "Your progress cannot be saved, because the database did not open ({reason}). Check LAB_DATABASE_URL, then reload."
  newer: The database was written by a newer Superstep Lab, and has been left untouched. Upgrade the lab to open it.
  file:
    not_json: "{name} is cut short or is not JSON (line {line}). Nothing was changed. Export your progress again."
    foreign: "{name} is not a Superstep Lab progress file. Nothing was changed. Choose the file that Export gave you."
    newer: "{name} comes from a newer Superstep Lab. Nothing was changed. Upgrade the lab to import it."
    damaged: "{name} is damaged at {place}. Nothing was changed. Export your progress again."
