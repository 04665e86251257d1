"""Pure rules: matching, signals, alerts, progress and discrimination."""
