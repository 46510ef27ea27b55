"""The Review view. Pending cards are read apart, so that the other views stay true to a build."""
