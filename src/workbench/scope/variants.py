"""Words that a rewording swaps freely, and that stemming does not bring together."""

from workbench.text.words import stem

# One group a line. They are short forms, other parts of speech, or verbs for the same activity.
_GROUPS = """
    analyze analyse analysis
    app application
    auth authentication authenticate
    config configure configuration
    cost spend spending
    create creation author write provision
    database db
    debug troubleshoot diagnose diagnosis diagnostics
    decide decision
    delete deletion remove removal
    doc docs documentation
    edit modify
    eval evals evaluate evaluation
    explore exploratory
    multi multiple several
    new greenfield
    optimize optimise
    repo repository
    retro retrospective
    scan scanner
    single one
    spec specification
    verify verification
"""

USUAL_TERM = {stem(word): stem(line.split()[0]) for line in _GROUPS.splitlines() for word in line.split()}
