"""The operations as a GraphQL schema, served over HTTP, server-sent events and WebSocket."""
