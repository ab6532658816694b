"""The operations of lotto."""
