"""The table and its engine inside a browser, each under Pyodide in a worker of its own."""
