"""The three statements read literally, on text. Nothing here imports the product."""
