"""Studies: a tree of variations with chosen chance and comments, and what the analysis board shows of it."""
