"""What a model is shown: the run and its history, and the steps that make a request of them."""
