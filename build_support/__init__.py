"""What building Karibu needs beyond setuptools. None of it is installed."""
