"""The Studio, where artists and designers try their packs, and its keys that work in any scene."""
