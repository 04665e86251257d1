dark: false
colors:
  background: "#fbfaf7"
  foreground: "#24292f"
  surface: "#ebe9e3"
  border: "#bdbab2"
  muted: "#5f6670"
  accent: "#0a5bb5"
  bad: "#b3261e"
  warn: "#855700"
  good: "#1a6e35"
styles:
  selected: "on #d8e6f8"
  added: "#14421f on #e4f5e6"
  removed: "#611a15 on #fbe9e7"
  added_word: "bold #0b3316 on #b0e5b9"
  removed_word: "bold #4d100c on #f6bfba"
  exclusion: "bold #3d2b00 on #ffe08a"
