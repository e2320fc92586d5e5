"""The pages that are drawn whole, and so cost no layout."""
