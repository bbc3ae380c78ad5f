"""What the editor and the table share."""
