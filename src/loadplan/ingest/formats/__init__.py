"""A reader for each format. Its library is imported when the first such file is met."""
