"""The rules, once. Compiled by mypyc; it knows no Pydantic and no strings."""
