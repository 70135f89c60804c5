"""What any Run comes to, in sentences."""
