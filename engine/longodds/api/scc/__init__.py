"""The operations of Ship, Captain, Crew."""
