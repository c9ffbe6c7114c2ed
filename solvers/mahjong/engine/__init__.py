"""Tables and searches, derived from the model and tested against it."""
