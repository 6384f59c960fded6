"""Everything on screen: menu, setup, boards, scoring and overlays."""
