dark: true
colors:
  background: "#16181d"
  foreground: "#d3d7df"
  surface: "#23272f"
  border: "#434a57"
  muted: "#8a93a3"
  accent: "#7fb2f0"
  bad: "#f28b82"
  warn: "#e8c072"
  good: "#8fcf9a"
styles:
  strong: bold
  heading: bold $accent
  key: bold $accent
  bar: on $surface
  tab: bold $accent
  selected: "on #2d3a4f"
  added: "#b7e0bf on #1a2a21"
  removed: "#e6b5b0 on #2f1e21"
  added_word: "bold #d9f7df on #27543a"
  removed_word: "bold #ffdcd8 on #663036"
  exclusion: "bold #ffe2a3 on #54421a"
  widening: underline
  match: bold underline $warn
