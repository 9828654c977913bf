"""Running the search, and what it finds: answers, routes, and why there is none."""
