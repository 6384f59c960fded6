"""What build.spec needs, and the playtest of what it makes."""
