"""HTTP and JSON. Each route calls the gRPC method handlers in process."""
