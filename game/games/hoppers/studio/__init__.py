"""What the Studio checks, shows and reports of Harvest Hoppers."""
