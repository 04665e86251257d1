"""The old name of `run_records.loading`."""

from workbench.service.run_records.loading import load_runs

__all__ = ["load_runs"]
