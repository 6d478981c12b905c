// @ts-check
// Seats' links and invitations. Their secrets are in the fragment, which a browser sends to no server.

/** @typedef {{ruleset: string, session: string, token: string}} Link */

const TOKEN_LENGTH = 47;

/** @param {Record<string, string>} fields */
const withFragment = (fields) => new URL(`#${new URLSearchParams(fields)}`, location.href).href;

/** @param {Link} link */
export const addressOf = ({ ruleset, session, token }) => withFragment({ ruleset, session, token });

/** @param {string} code */
export const invitationAddress = (code) => withFragment({ join: code });

/** @param {Link} link */
export const looksCutShort = ({ token }) => token.length < TOKEN_LENGTH;

/**
 * What the address names. A chat program often takes what follows a link, such as 。 or a bracket, for part of it.
 * @returns {{link?: Link, code?: string, isCutShort?: boolean}}
 */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"));
  const [ruleset, session, token, code] = ["ruleset", "session", "token", "join"].map(
    (name) => fields.get(name)?.match(/^[\w-]*/)?.[0],
  );
  if (ruleset && session && token) return { link: { ruleset, session, token } };
  return code === undefined ? { isCutShort: fields.has("ruleset") } : { code };
}
