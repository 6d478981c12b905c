// Renders forms with a stock react-jsonschema-form. It reads `[{schema, data}]`, and writes what came of each.

import { json } from "node:stream/consumers";

import Form from "@rjsf/core";
import { getDefaultFormState } from "@rjsf/utils";
import validator from "@rjsf/validator-ajv8";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const results = (await json(process.stdin)).map(({ schema, data }) => {
  const html = renderToStaticMarkup(createElement(Form, { schema, formData: data, validator }));
  const submitted = getDefaultFormState(validator, schema, data, schema);
  const errors = validator.validateFormData(submitted, schema).errors.map((error) => error.stack);
  return { html, submitted, errors };
});
process.stdout.write(JSON.stringify(results));
