"""Results as a document: read, merged, compared, and rendered in every published form."""
