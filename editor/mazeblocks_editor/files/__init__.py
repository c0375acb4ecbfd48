"""A draft's file, the recent files, and recovery after a crash."""
