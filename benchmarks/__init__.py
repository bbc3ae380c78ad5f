"""Benchmarks. Each compares two things within one run, since a shared machine changes speed."""
