"""A module for each kind of screen. `create_site` registers each one's blueprint, `pages`."""
