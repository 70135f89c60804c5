language: {name: English, thousands: ",", decimal: ".", and: and, stemmer: english}
problem:
  unknown_setting: "There is no setting called “{name}”. The settings are: {allowed}."
  wrong_value: "“{value}” is not a value of {name}. Allowed: {allowed}."
  whole_range: "whole numbers from {low} to {high}"
  range: "numbers from {low} to {high}"
  text: "text of {low} to {high} characters"
