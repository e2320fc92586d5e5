"""Maps of a campaign."""
