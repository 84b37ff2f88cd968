"""The table in the terminal. It is given views, guides and events, and holds no rule."""
