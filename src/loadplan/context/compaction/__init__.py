"""What is carried forward when history outgrows its budget."""
