"""What keeps the pages true: their figures are drawn, and their examples run, from here."""
