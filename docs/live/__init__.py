"""What the site runs in the reader's browser. It uses the packages' public names alone."""
