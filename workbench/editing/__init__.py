"""Every edit as a plain function: it takes a scenario and returns a new, validated one, or refuses with a reason."""
