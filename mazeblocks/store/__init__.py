"""Everything that is kept on disk or passed between players."""
