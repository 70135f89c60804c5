language: {label: Language, name: English, thousands: ",", decimal: ".", and: and, stemmer: english}
problem:
  unknown_setting: "There is no setting called “{name}”. The settings are: {allowed}."
  wrong_value: "“{value}” is not a value of {name}. Allowed: {allowed}."
  whole_range: "whole numbers from {low} to {high}"
  range: "numbers from {low} to {high}"
  text: "text of {low} to {high} characters"
  file_too_large: "{name} is over the limit of {kilobytes} kB. Use a smaller file."
  file_not_text: "{name} is not a text file, or mixes encodings. Open it in an editor, mend any odd characters, and save it as plain text (UTF-8)."
  file_unopened: "{name} could not be opened ({reason}). Check the path."
  not_key_value: "--set takes KEY=VALUE, and got “{value}”. The settings are: {allowed}."
