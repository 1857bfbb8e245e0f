"""Pure values and decisions. Nothing here touches a file, a process or the network."""
