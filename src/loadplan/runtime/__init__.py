"""What the nodes share: the session, its state, and the steps that several of them take."""
