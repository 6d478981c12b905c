// Read by relay-compiler, and never run. It adds `globalId` wherever a type has one.
import { graphql } from "relay-runtime";

export const purses = graphql`
  query documentsPursesQuery($id: ID!) {
    pbcSession(id: $id) { id view { characters { id money } } }
  }
`;

export const correct = graphql`
  mutation documentsCorrectMutation($id: ID!, $money: Int!) {
    pbcCorrect(session: $id, input: { character: "character-1", field: MONEY, value: $money }) {
      view { characters { id money } }
    }
  }
`;
