"""Users' code: loading it, copying and watching its memory, and finding its slips."""
