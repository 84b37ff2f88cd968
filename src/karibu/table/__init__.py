"""One game among seats. Nothing here does I/O or reads a clock: the server and the terminal sit at it."""
