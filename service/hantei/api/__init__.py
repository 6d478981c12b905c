"""The surfaces: REST, GraphQL, OpenAPI, the BCDice protocol and the pages."""
