"""What the Studio checks, shows and reports of Bunny Farm."""
