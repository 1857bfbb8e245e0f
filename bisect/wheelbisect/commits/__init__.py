"""Below builds: a repository, its suspects, and source builds."""
