"""The shapes of what clients send and are sent. The page's types are generated from them."""
