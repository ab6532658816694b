"""The operations that only the lessons use. They are not commands."""
