"""Plans that were composed for their stories. tables/hexcrawl/plans/NOTATION.txt describes how they are written."""
