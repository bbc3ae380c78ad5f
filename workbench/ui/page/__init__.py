"""What runs inside a shared page: the table in Pyodide, with no widget and no thread."""
