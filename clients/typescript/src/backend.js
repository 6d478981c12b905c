// @ts-check
// A backend's sessions, notices and webhooks.

import { NoticeFollower } from "./followers.js";
import { follow } from "./live.js";
import { requireKnown, segment } from "./requests.js";
import { LONG_TIMEOUT, Resource } from "./transport.js";

/** @import * as T from "./types.js" */

/** @type {Record<keyof T.SessionsParameters, boolean>} Each parameter of the list, and whether it names a user. */
const NAMES_A_USER = {
  externalId: true,
  changedSince: false,
  after: false,
  limit: false,
  ruleset: false,
  status: false,
  waitingFor: true,
  order: false,
};

/** The methods of a client that need an API key. */
export class Backend extends Resource {
  /**
   * A page of the backend's sessions, with whom each is waiting for.
   * @param {T.SessionsParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {Promise<T.SessionPage>}
   */
  async sessions(parameters = {}, options) {
    requireKnown(parameters, Object.keys(NAMES_A_USER), "parameter");
    for (const [name, value] of Object.entries(parameters)) {
      if (!value && NAMES_A_USER[/** @type {keyof T.SessionsParameters} */ (name)]) {
        throw new TypeError(`${name} names no user. To list every user's sessions, leave it out.`);
      }
    }
    return this.request("GET", "/sessions", parameters, options);
  }

  /**
   * The backend's notices, from the cursor `after` or else the oldest that is kept.
   * It never ends, and reconnects as a live seat does. The first frame comes at once, and may be empty.
   * @param {T.LiveOptions} [options]
   * @returns {AsyncGenerator<T.NoticeFrame, void>}
   */
  notices(options) {
    return follow(this.transport, new NoticeFollower(options?.after), options ?? {});
  }

  /**
   * Has the backend's notices sent to a URL. Keep the secret, which is shown only here.
   * @param {T.CreateWebhookInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.WebhookSecret>}
   */
  createWebhook(input, options) {
    return this.request("POST", "/webhooks", input, options);
  }

  /**
   * The backend's webhooks, with how their deliveries stand.
   * @param {T.Options} [options]
   * @returns {Promise<T.WebhookList>}
   */
  webhooks(options) {
    return this.request("GET", "/webhooks", {}, options);
  }

  /**
   * One webhook, with how its deliveries stand.
   * @param {string} id
   * @param {T.Options} [options]
   * @returns {Promise<T.Webhook>}
   */
  async webhook(id, options) {
    return this.request("GET", `/webhooks/${segment(id)}`, {}, options);
  }

  /**
   * Sends a webhook one signed message now, and tells how that went.
   * @param {string} id
   * @param {T.Options} [options]
   * @returns {Promise<T.WebhookAttempt>}
   */
  async testWebhook(id, options) {
    return this.request("POST", `/webhooks/${segment(id)}/test`, null, { timeout: LONG_TIMEOUT, ...options });
  }

  /**
   * Gives a webhook a new secret. The old one signs too, by default for a day.
   * @param {string} id
   * @param {T.RotateWebhookSecretInput} [input]
   * @param {T.Options} [options]
   * @returns {Promise<T.WebhookSecret>}
   */
  async rotateWebhookSecret(id, input, options) {
    return this.request("POST", `/webhooks/${segment(id)}/secret`, input ?? {}, options);
  }

  /**
   * Sends to a webhook again, after it disabled itself by answering 410.
   * @param {string} id
   * @param {T.Options} [options]
   * @returns {Promise<T.Webhook>}
   */
  async enableWebhook(id, options) {
    return this.request("POST", `/webhooks/${segment(id)}/enable`, null, options);
  }

  /**
   * A page of the deliveries that were given up, oldest first.
   * @param {string} id
   * @param {T.WebhookFailuresParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {Promise<T.WebhookFailurePage>}
   */
  async webhookFailures(id, parameters, options) {
    return this.request("GET", `/webhooks/${segment(id)}/failures`, parameters, options);
  }

  /**
   * Queues failed deliveries again: those named, or else all.
   * @param {string} id
   * @param {T.ResendWebhookFailuresInput} [input]
   * @param {T.Options} [options]
   * @returns {Promise<T.WebhookResendResult>}
   */
  async resendWebhookFailures(id, input, options) {
    return this.request("POST", `/webhooks/${segment(id)}/resend`, input ?? {}, options);
  }

  /**
   * Deletes a webhook, with its pending and failed deliveries.
   * @param {string} id
   * @param {T.Options} [options]
   * @returns {Promise<void>}
   */
  async deleteWebhook(id, options) {
    return this.request("DELETE", `/webhooks/${segment(id)}`, null, options);
  }
}
