"""The games. Each folder holds all that is shown of one."""
