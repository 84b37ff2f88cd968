"""The web server: tables over HTTP and WebSocket, their storage, and the built page."""
