"""The server: its gRPC services, request queues, worker processes and HTTP gateway."""
