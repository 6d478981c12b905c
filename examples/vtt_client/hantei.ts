import type { FormattedExecutionResult } from "graphql";
import type { TypedDocumentString } from "./generated/graphql";

export const ENDPOINT = `${process.env.HANTEI ?? "http://127.0.0.1:8000"}/graphql`;

/** Runs a query or a mutation, typed by its document. */
export async function request<Data, Variables>(
  query: TypedDocumentString<Data, Variables>,
  variables: Variables,
  token?: string,
): Promise<Data> {
  const response = await fetch(ENDPOINT, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = (await response.json()) as FormattedExecutionResult<Data>;
  if (errors || !data) throw new Error(errors?.[0].message);
  return data;
}
