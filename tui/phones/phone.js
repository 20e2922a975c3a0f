// What a script adds to pages that work without one: long polling, taps with no reload, and a buzz for a turn.
"use strict";

const WATCHDOG = 14000; // The server answers a poll within ten seconds, so the connection is dead.
const TAP_WATCHDOG = 8000;
const RETRY = 1500;
const DOUBLE_TAP = 450;

const root = document.documentElement;
let current = null; // The one request under way. Starting another aborts it.
let isPosting = false;
let isCovering = false; // The hand is hidden here at once, and stays so until the server has covered it too.
let askedAt = -Infinity; // When the page last came to ask for another decision.

// Make a node like another, keeping what has not changed: with it stay the focus, the scroll and a tap in progress.
function morph(node, model) {
  if (node.nodeName !== model.nodeName) return node.replaceWith(model);
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return;
  }
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  const olds = [...node.childNodes];
  const models = [...model.childNodes];
  models.forEach((child, place) => (olds[place] ? morph(olds[place], child) : node.append(child)));
  olds.slice(models.length).forEach((child) => child.remove());
}

// Bring into view what is to be tapped next, and move a screen reader's focus on from a button that has gone.
function lead() {
  const main = document.querySelector("main");
  const next = document.querySelector("#next") ?? main.querySelector(".row .active");
  if (next) next.scrollIntoView({ block: next.offsetHeight > main.offsetHeight ? "start" : "nearest" });
  else main.scrollTo(0, 0);
  if (!document.hidden) document.querySelector("#question")?.focus({ preventScroll: true });
}

function show(html) {
  const before = { ...document.body.dataset };
  const chosen = document.querySelector("main [aria-pressed=true]");
  morph(root, new DOMParser().parseFromString(html, "text/html").documentElement);
  const now = document.body.dataset;
  isCovering &&= Boolean(document.querySelector("header [name=cover]"));
  document.body.classList.toggle("covering", isCovering);
  if (now.turn && now.turn !== before.turn) {
    askedAt = performance.now();
    if (!before.turn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
  }
  if (now.step ? now.step !== before.step : before.turn && !now.turn) lead();
  else if (chosen !== document.querySelector("main [aria-pressed=true]")) {
    document.querySelector("main [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }
}

async function request(address, options, patience) {
  current?.abort();
  const own = (current = new AbortController());
  const watchdog = setTimeout(() => own.abort(), patience);
  try {
    const response = await fetch(address, { ...options, signal: own.signal, cache: "no-store" });
    const html = await response.text();
    if (own !== current) return;
    if (response.status !== 204 && !html.includes("data-version")) throw new Error(response.statusText);
    if (response.redirected) history.replaceState(null, "", response.url);
    if (html) show(html);
    root.classList.remove("lost");
    isPosting = false;
    if (root.dataset.version) poll(root.dataset.version);
  } catch {
    if (own !== current) return;
    root.classList.add("lost");
    isPosting = false;
    setTimeout(() => own === current && poll(), RETRY);
  } finally {
    clearTimeout(watchdog);
  }
}

// With no version, everything is fetched again. A hidden tab does not poll.
function poll(version) {
  if (isPosting) return;
  current?.abort();
  current = null;
  if (document.hidden) return;
  const address = new URL(location.href);
  if (version) address.searchParams.set("after", version);
  request(address, {}, version ? WATCHDOG : TAP_WATCHDOG);
}

document.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (!button) return; // An older browser posts the form itself.
  event.preventDefault();
  if (button.name === "cover" && button.value === "on") {
    document.body.classList.toggle("covering", (isCovering = !isCovering));
    if (!isCovering) return;
  } else if (isPosting || (button.name === "confirm" && performance.now() - askedAt < DOUBLE_TAP)) return;
  const body = new URLSearchParams(new FormData(event.target));
  body.set(button.name, button.value);
  isPosting = true;
  request(location.pathname, { method: "POST", body }, TAP_WATCHDOG);
});

document.addEventListener("visibilitychange", () => poll());
addEventListener("online", () => poll());
addEventListener("offline", () => root.classList.add("lost"));
addEventListener("pageshow", (event) => {
  if (document.body.dataset.step) lead();
  if (root.dataset.version) poll(event.persisted ? undefined : root.dataset.version);
});
