"""Every edit of a scenario as a plain function, and the history that undoes them."""
