"""The map as a NetworkX graph: adjacency, range, and the ground open to each kind of mover."""
