// The OpenAPI document.

export const contract = {};

/** Each operation object, with its `method`, its `path`, its parameters resolved, and a `name` to search by. */
export const operations = [];

export async function loadContract() {
  Object.assign(contract, await (await fetch("openapi.json")).json());
  for (const [path, item] of Object.entries(contract.paths)) {
    for (const [method, operation] of Object.entries(item)) {
      const parameters = (operation.parameters ?? []).map(resolved);
      const name = `${method} ${path} ${operation.operationId}`;
      operations.push({ ...operation, method: method.toUpperCase(), path, parameters, name });
    }
  }
}

/** What a `$ref` points to, under any words that stand beside the `$ref`. */
export function resolved(item) {
  if (!item.$ref) return item;
  const { $ref, ...beside } = item;
  const steps = $ref.split("/").slice(1);
  return { title: steps.at(-1), ...steps.reduce((within, step) => within[step], contract), ...beside };
}

/** A schema's alternatives other than null; for most, only itself. */
export function alternatives(schema) {
  const { anyOf, oneOf } = resolved(schema);
  const members = (anyOf ?? oneOf)?.filter(({ type }) => type !== "null");
  return members ? members.flatMap(alternatives) : [resolved(schema)];
}

export const bodyOf = (message) => Object.values(message?.content ?? {})[0]?.schema;

/** The least that a schema asks for. */
export function sampleOf(schema) {
  const [shape] = alternatives(schema);
  if ("const" in shape || shape.enum) return shape.const ?? shape.enum[0];
  if (shape.properties) {
    const wanted = Object.keys(shape.properties).filter(
      (name) => shape.required?.includes(name) || name === "demo",
    );
    return Object.fromEntries(wanted.map((name) => [name, sampleOf(shape.properties[name])]));
  }
  if (shape.type === "array") return Array.from({ length: shape.minItems ?? 0 }, () => sampleOf(shape.items));
  if (["integer", "number"].includes(shape.type))
    return Math.min(Math.max(shape.minimum ?? 5, 5), shape.maximum ?? 5);
  return { boolean: true, object: {} }[shape.type] ?? "";
}
