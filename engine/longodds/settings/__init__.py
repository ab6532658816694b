"""Settings that are declared once, for the library, the command line and the page alike."""
