"""The site: an app factory, and a thin blueprint for each part."""
