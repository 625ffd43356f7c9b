"""What an operator may configure, one section a file."""
