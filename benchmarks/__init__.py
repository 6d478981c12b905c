"""The benchmark that `scripts/bench` runs. Its method is in docs/performance.md."""
