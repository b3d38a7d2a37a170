// Requests to Sofra. Whatever goes wrong becomes a Failure, whose message is fit for a diner.

const TIMEOUT_MS = 35_000; // Longer than the gateway waits for a turn.
const MESSAGES = {
  0: "Sofra’ya ulaşılamadı. Bağlantınızı kontrol edin.",
  400: "Bu istek anlaşılamadı.",
  404: "Aradığınız bulunamadı; kaldırılmış olabilir.",
  503: "Sofra şu an yanıt veremiyor. Birazdan yeniden deneyin.",
};

export class Failure extends Error {
  constructor(status, seconds) {
    const slowDown = `Çok sık istek gönderildi. ${seconds ? `${seconds} saniye` : "Biraz"} sonra yeniden deneyin.`;
    super(status === 429 ? slowDown : (MESSAGES[status] ?? "Bir sorun çıktı. Lütfen yeniden deneyin."));
    this.status = status;
  }
}

/** The reply's JSON, or the file that it is. */
export async function request(path, { method = "GET", query, body, headers } = {}) {
  const address = query ? `${path}?${new URLSearchParams(query)}` : path;
  const unreachable = () => Promise.reject(new Failure(0));
  const response = await fetch(address, {
    method,
    body: body && JSON.stringify(body),
    headers: { ...(body && { "Content-Type": "application/json" }), ...headers },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  if (!response.ok) throw new Failure(response.status, response.headers.get("Retry-After"));
  return (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.blob()).catch(
    unreachable,
  );
}

export function venuePath(id) {
  return `/api/venues/${encodeURIComponent(id)}`;
}

/** Returns a function that hands on the outcome of its latest promise only, so that a slow reply undoes nothing. */
export function latestOnly() {
  let latest;
  return (promise, onReply, onFailure) => {
    latest = promise;
    promise.then(
      (reply) => promise === latest && onReply(reply),
      (failure) => promise === latest && onFailure(failure),
    );
  };
}
