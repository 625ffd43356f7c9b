"""Reading text: one sentence splitter, one tokeniser and one reader of figures."""
