### The arena, and the workers that it shares with training.

## Workers

arena-worker-dies = A worker process died { $tries } times on the same task, the last time with status { $status }.
arena-no-ray = --ray needs Ray: in Karibu’s folder, run pip install ".[ray]".
arena-bad-address = “{ $address }” is not the address of a Ray cluster. Give its head as HOST:PORT.
arena-no-cluster = Cannot join a Ray cluster at { $address }: { $cause }
arena-cluster-failed = The Ray cluster could not run a task: { $cause }
