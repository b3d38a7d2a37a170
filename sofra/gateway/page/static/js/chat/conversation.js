// Sends the diner's messages in order, keeps what was said, and brings the page to the state of each reply.

import { load, onSavedElsewhere, save } from "../core/saved.js";
import { asDiner, currentSender } from "../core/session.js";
import { set, state } from "../core/state.js";
import { same } from "../search/filters.js";

const WEBHOOK = "/webhooks/rest/webhook";
const MOST_KEPT = 100;
const FORGOTTEN_AFTER_MS = 2 * 60 * 60 * 1000; // As the assistant forgets a search.
const INTERRUPTED = "Bu mesajın yanıtı alınamadı.";

// An exchange is {key, message, label, reports}, and in time {reply} or {failure}. `heard` is what the assistant last knew.
let exchanges = [];
let heard = null;
let queue = Promise.resolve();
let onChange = () => {};

export function followConversation(listener) {
  onChange = () => listener(exchanges);
  const restore = () => {
    ({ exchanges, heard } = load("conversation") ?? { exchanges: [], heard: null });
    onChange();
  };
  onSavedElsewhere("conversation", restore);
  restore();
  for (const exchange of exchanges) if (!exchange.reply) exchange.failure ??= INTERRUPTED;
  onChange();
}

export function rememberedFilters() {
  const isFresh = heard?.sender === currentSender() && Date.now() - heard?.at < FORGOTTEN_AFTER_MS;
  return isFresh ? heard.filters : {};
}

export function payload(intent, values) {
  return `/${intent}${JSON.stringify(values)}`;
}

/**
 * Resolves to the reply. Sending a failed message again reuses its key, so it acts once however often it is tried.
 * A message that `reports` only tells the assistant what the page already shows, so its reply opens and closes nothing.
 */
export function send(message, label = message, { reports = false } = {}) {
  const last = exchanges.at(-1);
  const isRetry = last?.failure && last.message === message;
  const exchange = isRetry ? last : { key: crypto.getRandomValues(new Uint32Array(4)).join("-"), message, reports };
  exchange.failure = undefined;
  if (!isRetry) exchanges = [...exchanges, exchange].slice(-MOST_KEPT);
  const labelled = Promise.resolve(label).then((text) => {
    exchange.label = text;
    changed();
  });
  const replied = queue.then(() => labelled).then(() => deliver(exchange));
  queue = replied.catch(() => {});
  return replied;
}

/** For a caller that leaves it to the chat to show the reply, or the failure. */
export function say(...message) {
  send(...message).catch(() => {});
}

export function tellFilters(question) {
  say(filtersPayload(), question, { reports: true });
}

function filtersPayload() {
  return payload("set_filters", { filters: state.filters });
}

async function deliver(exchange) {
  try {
    const [filters, focus] = [state.filters, heard?.focus];
    const reply = await asDiner(async (...diner) => {
      // The assistant may have forgotten the search on the page, or never heard of it.
      const isBehind = !same(filters, rememberedFilters()) && !exchange.message.startsWith("/set_filters");
      if (isBehind) await post(...diner, filtersPayload());
      return post(...diner, exchange.message, exchange.key);
    });
    exchange.reply = reply;
    if (!exchange.reports && state.filters === filters) follow(reply.custom, focus);
    else if (exchange.message === filtersPayload()) adopt(reply.custom.filters);
    set({ turn: reply, advice: reply.custom.total === 0 ? reply : null });
    return reply;
  } catch (failure) {
    exchange.failure = failure.message;
    throw failure;
  } finally {
    changed();
  }
}

async function post(sender, request, message, key) {
  const replies = await request(WEBHOOK, {
    method: "POST",
    headers: key && { "Idempotency-Key": key },
    body: { sender, message, metadata: { location: state.location } },
  });
  const { venues, bookings, ...custom } = replies.pop().custom; // The lists come from the API, and are not kept.
  heard = { sender, at: Date.now(), filters: custom.filters, focus: custom.focus };
  const texts = replies.map(({ text }) => text);
  return { texts, buttons: replies.flatMap(({ buttons }) => buttons ?? []), custom };
}

function adopt(filters) {
  if (!same(filters, state.filters)) set({ filters });
}

function follow({ filters, total, focus }, focusBefore) {
  adopt(filters);
  if (total !== undefined) set({ bbox: null, venueId: focus ?? null });
  else if (focus && focus !== focusBefore) set({ venueId: focus });
}

function changed() {
  save("conversation", { exchanges, heard });
  onChange();
}
