"""Where the support desk gets its facts: a handbook and a database of orders."""
