"""Everything that is worded for a person: messages in English and French, and the errors that carry them."""
