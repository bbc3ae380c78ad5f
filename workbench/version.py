"""The release number, read by the build too."""

__version__ = "1.1.0"
