"""The lab: benchmarks, the arena and training."""
