"""Files and pasted text, read into the model's values."""
