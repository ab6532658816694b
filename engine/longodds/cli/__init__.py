"""The command line: its parser, its readable output and its server."""
