"""What an agent keeps about a user from one thread to the next."""
