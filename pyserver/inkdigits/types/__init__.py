"""The plain data that passes between the other packages: inputs, results, errors and limits."""
