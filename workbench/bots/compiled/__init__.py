"""The built-in bots. mypyc compiles these modules with the engine, and they import nothing else."""
