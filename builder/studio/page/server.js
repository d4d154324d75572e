// Talking to vmod. It holds all that matters, so a reload loses nothing.

import { say } from "./dom.js";

const STOPPED =
  "The studio does not answer. Run vmod studio again, and open the address that it prints.";

/** Changes are sent one after the other, in the order in which they were made. */
let sending = Promise.resolve();
export const changes = { waiting: 0, begun: 0, settled: () => {} };

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
export async function ask(address, options) {
  const response = await fetch(`api/${address}`, options).catch(() => null);
  if (!response || response.status === 403) throw new Error(STOPPED);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * Gives the answer, or null once it has shown why the change was refused.
 * @param {string} address
 * @param {object} [body]
 * @returns {Promise<{name?: string} | null>}
 */
export function change(address, body = {}) {
  const options =
    body instanceof File
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  changes.waiting += 1;
  changes.begun += 1;
  document.body.ariaBusy = "true";
  say("");
  const answer = sending
    .then(() => ask(address, { method: "POST", ...options }))
    .catch((error) => {
      say(`That was not done. ${error.message}`, true);
      return null;
    });
  sending = answer.then(() => {
    changes.waiting -= 1;
    changes.settled();
  });
  return answer;
}

/**
 * Null if a change was made meanwhile, which the answer may lack.
 * @param {string} address
 */
export async function current(address) {
  const { begun, waiting } = changes;
  const answer = await ask(address);
  return waiting || changes.begun !== begun ? null : answer;
}
