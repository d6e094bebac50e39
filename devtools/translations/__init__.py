"""Find the phrases that people read, and keep the catalogs in locale/ in step with them."""
