### The browser page, all but the games' own tables.

page-close = Close
