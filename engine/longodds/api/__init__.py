"""One table of operations, for the page's worker and for the command line. JSON in, JSON out."""
