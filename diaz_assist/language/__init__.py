"""The one reader of answers: tokens, vocabulary, the grammar of each kind of line, completion and refusals."""
