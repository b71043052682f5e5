"""A school term, played at random against a plain model that knows the truth."""
