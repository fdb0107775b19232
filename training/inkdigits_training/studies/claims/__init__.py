"""One module per claim of the paper. Each turns measurements into a report section."""
