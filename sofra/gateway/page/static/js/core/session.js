// Requests made as the diner: with their sender and its token.

import { toast } from "../ui/toast.js";
import { request } from "./http.js";
import { load, onSavedElsewhere, save } from "./saved.js";

let session = load("session");
let starting = null;
onSavedElsewhere("session", () => (session = load("session")));

export function currentSender() {
  return session?.sender;
}

/** `work` gets the sender, and a `request` that carries its token. If that is refused, it runs again as a new sender. */
export async function asDiner(work) {
  const used = session ?? (await start());
  try {
    return await runAs(used, work);
  } catch (failure) {
    if (failure.status !== 401) throw failure;
    if (session === used) {
      session = null;
      toast("Oturumunuz yenilendi. Rezervasyonlarınızı kod ve telefonla geri getirebilirsiniz.");
    }
    return runAs(session ?? (await start()), work);
  }
}

/** A request that names the sender in its query. */
export function requestOwn(path, { method, query } = {}) {
  return asDiner((sender, authorized) => authorized(path, { method, query: { ...query, sender } }));
}

function runAs({ sender, token }, work) {
  const Authorization = `Bearer ${token}`;
  return work(sender, (path, options) => request(path, { ...options, headers: { ...options.headers, Authorization } }));
}

async function start() {
  starting ??= request("/api/session", { method: "POST" }).finally(() => (starting = null));
  session = await starting;
  save("session", session);
  return session;
}
