"""The ways in: GraphQL, REST and the BCDice-API protocol."""
