# The terminal's own 16 colours, on its own background. Every emphasis also works without colour.
ansi: true
colors:
  background: default
  foreground: default
  surface: default
  border: default
  muted: default
  accent: cyan
  bad: red
  warn: yellow
  good: green
styles:
  muted: dim
  border: dim
  strong: bold
  heading: bold $accent
  key: bold $accent
  bar: none
  tab: bold $accent
  selected: not dim reverse default
  added: $good
  removed: $bad
  added_word: bold underline
  removed_word: bold underline
  exclusion: bold reverse $warn
  widening: underline
  match: bold underline $warn
