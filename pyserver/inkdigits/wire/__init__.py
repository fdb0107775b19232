"""Between our types and their protobuf messages, in both directions, for server and client."""
