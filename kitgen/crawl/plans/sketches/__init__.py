"""Plans that were composed for their stories. tables/plans/NOTATION.txt describes how they are written."""
