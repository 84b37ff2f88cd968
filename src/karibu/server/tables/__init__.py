"""What can happen at a table. Nothing here does I/O: each change edits a draft that the club then stores."""
