"""The table in a browser: thin routes, and the page."""
