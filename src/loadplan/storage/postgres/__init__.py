"""What differs on PostgreSQL: connections, locks, savers, search and the queue."""
