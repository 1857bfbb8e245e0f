"""From a question to its answer: the bisector, and what explains or extends its result."""
