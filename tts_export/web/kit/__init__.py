"""What every served page shares: the server, its guards and limits, and one look."""
