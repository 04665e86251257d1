drift:
  events: drift-events.json
