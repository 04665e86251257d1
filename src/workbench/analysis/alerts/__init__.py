"""The kinds of alert. Each is one file, which says all there is to say of it."""

from workbench.analysis.alerts import (
    contract_drift,
    dangling_handoff,
    degenerating,
    eval_leaked,
    false_progress,
    regression,
    scope_narrowed,
    skill_broken,
    suite_weakened,
    suspicion,
    tools_widened,
    unmeasured,
    weak_eval,
)
from workbench.analysis.alerts.kind import AlertKind
from workbench.model.findings import Level

_ALL = (
    contract_drift.KIND,
    dangling_handoff.KIND,
    degenerating.KIND,
    eval_leaked.KIND,
    false_progress.KIND,
    regression.KIND,
    scope_narrowed.KIND,
    skill_broken.KIND,
    suite_weakened.KIND,
    suspicion.KIND,
    tools_widened.KIND,
    unmeasured.KIND,
    weak_eval.KIND,
)

KINDS: dict[Level, AlertKind] = {kind.level: kind for kind in sorted(_ALL, key=lambda kind: kind.rank)}
