"""The playgrounds, used by touch at a phone's width."""
