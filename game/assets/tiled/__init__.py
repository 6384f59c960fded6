"""Reading Tiled maps: `normalise` mends every form that Tiled saves, and `painting` has pytmx read it."""
