colors:
  background: "#000000"
  foreground: "#ffffff"
  surface: "#262626"
  border: "#ffffff"
  muted: "#d0d0d0"
  accent: "#5fd7ff"
  bad: "#ff9d9d"
  warn: "#ffff00"
  good: "#5fff87"
styles:
  selected: "bold #000000 on #ffffff"
  added: $good
  removed: $bad
  added_word: bold underline
  removed_word: bold underline
  exclusion: "bold #000000 on $warn"
