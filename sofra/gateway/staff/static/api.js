// The staff's API, and the token that a link brings.

import { REASONS } from "./words.js";

const TOKEN = "sofra.staff.token";
const PATIENCE_MS = 15_000;
const BY_STATUS = { 401: "no_access", 403: "no_access", 429: "busy" };

/** Its message is for the staff to read. */
export class Failure extends Error {
  constructor(reason) {
    super(REASONS[reason] ?? REASONS.fault);
    this.reason = reason;
  }
}

/** Out of the address bar, the token cannot be passed on with the address by mistake. */
export function keepToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  localStorage.setItem(TOKEN, encodeURIComponent(token)); // A header takes nothing but ASCII.
  history.replaceState(null, "", location.pathname);
}

export const forgetToken = () => localStorage.removeItem(TOKEN);
export const get = (path, query) => send("GET", `${path}?${new URLSearchParams(query)}`);

export async function send(method, path, body) {
  const token = localStorage.getItem(TOKEN);
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const options = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
  let response, reply;
  try {
    response = await fetch(`/api/staff${path}`, options);
    reply = await response.json();
  } catch {
    throw new Failure("offline");
  }
  if (!response.ok) throw new Failure(reply.reason ?? BY_STATUS[response.status]);
  return reply;
}
